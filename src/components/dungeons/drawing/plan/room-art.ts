import { hashText } from '$lib/hash.ts';

export type Floor = 'boards' | 'flags' | 'grass';

export function floorOf(name: string): Floor {
  if (/yard|garden|court|stable|well/.test(name)) return 'grass';
  if (/cellar|vault|crypt|kitchen|porch|gate|forge|tower|mine/.test(name)) return 'flags';
  return hashText(name) % 4 === 0 ? 'flags' : 'boards';
}

/** The lines on a floor, as a path about the room's centre. */
export function floorLines(floor: Floor | 'hatch', width: number, height: number): string {
  const [left, top] = [-width / 2, -height / 2];
  let path = '';
  if (floor === 'hatch') {
    for (let reach = 9; reach < width + height; reach += 9) {
      const [x, y] = [Math.min(reach, width), Math.min(reach, height)];
      path += `M${left + x} ${top + reach - x}L${left + reach - y} ${top + y}`;
    }
    return path;
  }
  const [rowHeight, pieceWidth] = { boards: [9, 46], flags: [17, 21], grass: [15, 24] }[floor];
  for (let row = 0, y = 0; y + 4 < height; row++, y += rowHeight) {
    const depth = Math.min(rowHeight, height - y);
    if (floor !== 'grass') path += `M${left} ${top + y}h${width}`;
    for (let x = 8 + ((row * 0.43) % 1) * pieceWidth; x < width - 6; x += pieceWidth) {
      const start = `M${Math.round(left + x)} ${top + y}`;
      path += floor === 'grass' ? `${start}m-2 ${depth - 8}l2 4 2-4` : `${start}v${depth}`;
    }
  }
  return path;
}

const widthOf = (text: string): number =>
  [...text].reduce(
    (sum, letter) => sum + (letter > '\u2e7f' ? 12 : /[A-Zmw]/.test(letter) ? 9 : 5.9),
    0,
  );

function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text].slice(0, 30);
  while (letters.length > 1 && widthOf(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('')}…`;
}

/** A name in one line or two that fit the room. */
export function nameLines(name: string, width: number, mayWrap: boolean): string[] {
  const space = name.lastIndexOf(' ', name.length / 2 + 3);
  const wraps = mayWrap && space > 0 && widthOf(name) > width;
  return (wraps ? [name.slice(0, space), name.slice(space + 1)] : [name]).map((line) =>
    shorten(line, width),
  );
}
