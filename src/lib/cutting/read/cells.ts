export type Delimiter = '\t' | ';' | '|' | ',' | ' ';

const DELIMITERS: readonly Delimiter[] = ['\t', ';', '|', ','];
const QUOTED_CELL = /[ ]*"((?:[^"]|"")*)"[ ]*/y;

/** The delimiters that a line uses outside its quotes, the surest first. Spaces come last. */
export function delimitersOf(line: string): Delimiter[] {
  const bare = line.replace(/"[^"]*"/g, '""').trim();
  return [...DELIMITERS.filter((delimiter) => bare.includes(delimiter)), ' '];
}

/** The cells of a row, trimmed and unquoted, without the empty ones at its end. */
export function splitCells(line: string, delimiter: Delimiter): string[] {
  if (delimiter === ' ') {
    return (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map((cell) => cell.replace(/^"(.*)"$/, '$1'));
  }
  const cells: string[] = [];
  for (let from = 0; from <= line.length;) {
    QUOTED_CELL.lastIndex = from;
    const quoted = QUOTED_CELL.exec(line);
    const after = QUOTED_CELL.lastIndex;
    const isQuoted = quoted && (after === line.length || line[after] === delimiter);
    const found = isQuoted ? after : line.indexOf(delimiter, from);
    const to = found < 0 ? line.length : found;
    cells.push((isQuoted ? quoted[1] : line.slice(from, to)).trim());
    from = to + 1;
  }
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

/** A spreadsheet's errors, such as #N/A, #DIV/0! and ####, start with # but are not comments. */
const COMMENT = /(?<!#)#(?!N\/[AVD]\b|[A-Z/0]{3,12}[!?]|#{1,30}[,;\t])|\/\//;
const COMMENT_LINE = new RegExp(`^\\s*(?:"# |${COMMENT.source})`);

export const isComment = (line: string): boolean => COMMENT_LINE.test(line);

export function withoutComment(line: string): string {
  const at = line.search(COMMENT);
  return at < 0 ? line : line.slice(0, at);
}
