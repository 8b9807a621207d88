// JSON has no word for infinity, but every reader takes a number that is too large as one.
const MARKED_INFINITY = /"\\u0000(-?)Infinity"/g;

export function writeJson(value: unknown): string {
  const plain = JSON.stringify(value);
  if (!plain.includes('null')) return plain;
  const mark = (_: string, item: unknown): unknown =>
    item === Infinity || item === -Infinity ? `\0${item}` : item;
  return JSON.stringify(value, mark).replace(MARKED_INFINITY, (_, sign) => `${sign}1e999`);
}

/** Inside an interpreter, a number that JSON lacks is written as its name after a zero character. */
export function readJson(text: string): unknown {
  if (!text.includes('"\\u0000')) return JSON.parse(text);
  return JSON.parse(text, (_, item: unknown) =>
    typeof item === 'string' && /^\0(-?Infinity|NaN)$/.test(item) ? Number(item.slice(1)) : item,
  );
}
