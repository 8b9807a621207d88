/** Fills rows of at most `width`. An item that is wider has a row to itself. */
export function wrap<T>(items: readonly T[], widthOf: (item: T) => number, width: number): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += widthOf(item);
    if (used <= width) rows[rows.length - 1].push(item);
    else [rows[rows.length], used] = [[item], widthOf(item)];
  }
  return rows;
}

/** Lines of at most so many characters, broken between words where that is possible. */
export function wrapText(text: string, characters: number): string[] {
  const words = text.match(new RegExp(`\\S{1,${Math.floor(characters)}}`, 'gu')) ?? [];
  return wrap(words, (word) => word.length + 1, characters + 1).map((row) => row.join(' '));
}
