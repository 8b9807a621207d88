const SEPARATOR = /[,;，、]/;
/** A name in straight or curly quotation marks, or else all up to the next separator. */
const ITEM = /\s*(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”)\s*(?=[,;，、]|$)|[^,;，、]+/g;

function isSafeBare(key: string): boolean {
  return key === key.trim() && !SEPARATOR.test(key) && !/["“]|\p{Cc}/u.test(key);
}

/** Keys as one line for a text box. A name that would not survive goes in quotation marks. */
export function joinKeys(keys: readonly string[]): string {
  return keys.map((key) => (isSafeBare(key) ? key : JSON.stringify(key))).join(', ');
}

function unescape(quoted: string): string {
  try {
    return JSON.parse(`"${quoted}"`) as string;
  } catch {
    return quoted;
  }
}

/** Reads what `joinKeys` writes. The name of a known key needs no quotation marks on its own. */
export function splitKeys(text: string, known: readonly string[] = []): string[] {
  const keys = [...text.matchAll(ITEM)].map(([bare, straight, curly]) =>
    straight === undefined ? (curly ?? bare.trim()) : unescape(straight),
  );
  const isOneKey = known.includes(text.trim()) && !keys.every((key) => known.includes(key));
  return isOneKey ? [text.trim()] : [...new Set(keys)].filter(Boolean);
}
