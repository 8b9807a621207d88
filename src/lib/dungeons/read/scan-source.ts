// Where each kind of JavaScript token ends. A quotation is scanned by a loop, because a regular
// expression with a choice in it runs out of stack on a long one.

const SPACE = /\s+|\/\/.*|^#!.*/y;
const WORD = /[\w$\u00c0-\u1fff\u3040-\ufefe\uff10-\uffff\u200c-\u200d]+/y;
const NUMBER = /0[box][\da-f_]+|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:e[-+]?\d+)?n?/iy;

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Skips white space and comments, but stops at a comment that is never closed. */
export function skipBlanks(text: string, from: number): number {
  for (let at = from; ;) {
    const first = text[at];
    if (first > ' ' && first <= '~' && first !== '/' && first !== '#') return at;
    const close = text.startsWith('/*', at) ? text.indexOf('*/', at + 2) : -1;
    const next = close >= 0 ? close + 2 : endOf(SPACE, text, at);
    if (next === at) return at;
    at = next;
  }
}

/** The end of a name or a number, or `at` if there is none. */
export function endOfWord(text: string, at: number): number {
  const end = endOf(NUMBER, text, at);
  return end > at ? end : endOf(WORD, text, at);
}

export function endOfString(text: string, start: number): number | undefined {
  for (let at = start + 1; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === text[start]) return at + 1;
  }
  return undefined;
}

/** Just past the closing backtick, or past the next `${`. */
export function endOfTemplatePart(text: string, from: number): number | undefined {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '`') return at + 1;
    else if (text[at] === '$' && text[at + 1] === '{') return at + 2;
  }
  return undefined;
}

export function endOfRegex(text: string, start: number): number | undefined {
  // The end of a JSX tag, as in <Door open={true} />.
  if (text[start + 1] === '>' && !/^\/>[^<\n]{0,40}\//.test(text.slice(start, start + 50))) {
    return start + 2;
  }
  let isInClass = false;
  for (let at = start + 1; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '[' || text[at] === ']') isInClass = text[at] === '[';
    else if (text[at] === '/' && !isInClass) return endOf(WORD, text, at + 1);
  }
  return undefined;
}
