import { replaceEach } from '../../long-text.ts';

export type PlainValue = string | number | boolean | null;

const WORDS = new Map<string, PlainValue>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', null],
]);
const ESCAPE = /\\(?:u\{(0*(?:10|[\da-f])?[\da-f]{1,4})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const LETTERS: Record<string, string | undefined> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  0: '\0',
  '\n': '',
};

function unescape(text: string): string {
  return replaceEach(text, ESCAPE, ([, long, four, two, letter]) => {
    const digits = long ?? four ?? two;
    return digits ? String.fromCodePoint(parseInt(digits, 16)) : (LETTERS[letter] ?? letter);
  });
}

export const isQuoted = (token: string): boolean => /^["'`]/.test(token);
export const isWord = (token: string): boolean =>
  /^(\.?[\w$]|[^\0-\u00bf\u2000-\u303f])/.test(token);

/** What one token stands for. Undefined if only running the code could tell. */
export function plainValueOf(token: string): PlainValue | undefined {
  if (isQuoted(token)) {
    if (token[0] === '`' && /[^\\]\$\{/.test(token)) return undefined;
    const inner = token.slice(1, -1);
    return inner.includes('\\') ? unescape(inner) : inner;
  }
  return /^\.?\d/.test(token) ? Number(token.replace(/_|n$/g, '')) : WORDS.get(token);
}

/** The name of a field or a variable, whether it is bare, quoted or a number. */
export function nameOf(token: string): string | undefined {
  if (!isQuoted(token) && !/^\.?\d/.test(token)) return isWord(token) ? token : undefined;
  return plainValueOf(token)?.toString();
}
