import { InputError } from '../../input-error.ts';
import { replaceEach } from '../../long-text.ts';
import { quote } from '../../words.ts';

export interface Token {
  /** A `word` is bare, and so may be a keyword. A `string` was quoted. */
  readonly kind: 'word' | 'string' | 'mark' | 'end';
  readonly text: string;
  readonly line: number;
}

const SPACE = /\s+|(?:\/\/|#).*/y;
const MARK = /->|--|[{}[\];,=:+]/y;
const WORD =
  /-?[\w.\u00a1-\u167f\u1681-\u1fff\u200b-\u2027\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\uffff]+/y;

function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '"') return at + 1;
  }
  return -1;
}

function endOfHtml(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === '<') depth++;
    else if (text[at] === '>' && --depth === 0) return at + 1;
  }
  return -1;
}

const unescape = (text: string): string =>
  replaceEach(text, /\\(["\\\n])/g, ([, escaped]) => (escaped === '\n' ? '' : escaped));

/** Yields `end` for ever once the text runs out. */
export function* dotTokens(text: string): Generator<Token, never, void> {
  let [at, line] = [0, 1];
  const matches = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    return pattern.test(text);
  };
  const readTo = (end: number, what = ''): string => {
    if (end < 0) throw new InputError(`This ${what} is never closed.`, line);
    const start = at;
    for (; at < end; at++) if (text[at] === '\n') line++;
    return text.slice(start, end);
  };
  while (at < text.length) {
    if (matches(SPACE)) readTo(SPACE.lastIndex);
    else if (text.startsWith('/*', at)) {
      const close = text.indexOf('*/', at + 2);
      readTo(close < 0 ? close : close + 2, 'comment');
    } else if (text[at] === '"') {
      const end = endOfString(text, at);
      yield { kind: 'string', line, text: unescape(readTo(end, 'quotation').slice(1, -1)) };
    } else if (text[at] === '<') {
      yield { kind: 'string', line, text: readTo(endOfHtml(text, at), '“<”').slice(1, -1) };
    } else if (matches(MARK)) yield { kind: 'mark', line, text: readTo(MARK.lastIndex) };
    else if (matches(WORD)) yield { kind: 'word', line, text: readTo(WORD.lastIndex) };
    else throw new InputError(`${quote(text[at])} makes no sense here in a Graphviz graph.`, line);
  }
  while (true) yield { kind: 'end', text: '', line };
}
