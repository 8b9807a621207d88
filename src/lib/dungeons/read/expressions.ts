import { quote } from '../../words.ts';
import { isQuoted, isWord } from './plain-value.ts';
import type { SourceTokens } from './source-tokens.ts';

const LONGEST_TYPE = 60;
const CASTS = ['as', 'satisfies'];
const WRAPPERS = ['freeze', 'seal', 'preventExtensions'];
/** The words that may stand right before or after another value. */
const OPERATORS =
  /^(as|satisfies|in|instanceof|new|typeof|keyof|readonly|void|delete|await|yield|async|function|class|extends|is|get|set)$/;

/** Steps over `<string, Room>`, whose comma ends nothing. For any other `<` it takes one step. */
export function skipTypeArguments(tokens: SourceTokens, open: number): number {
  for (
    let [at, depth, steps] = [open, 0, 0];
    steps < LONGEST_TYPE;
    at = tokens.after(at), steps++
  ) {
    const text = tokens.text(at);
    if (text === '<') depth++;
    else if (text === '>' && --depth === 0) return at + 1;
    else if (/^[:;=}\])]?$/.test(text)) break;
  }
  return open + 1;
}

/** In `rooms: Rooms = …`, the `=` that follows the type. */
export function equalsAfterType(tokens: SourceTokens, colon: number): number | undefined {
  for (let [at, steps] = [colon + 1, 0]; steps < LONGEST_TYPE; steps++) {
    const text = tokens.text(at);
    if (text === '=') return at;
    if (/^([,:;}\])]|const|let|var|)$/.test(text)) break;
    at = text === '<' ? skipTypeArguments(tokens, at) : tokens.after(at);
  }
  return undefined;
}

/** Looks inside `(…)` and `Object.freeze(…)`, which leave a value as it is. */
export function unwrap(tokens: SourceTokens, first: number): number {
  if (tokens.text(first) === '(') return unwrap(tokens, first + 1);
  return isWrapperCall(tokens, first) ? unwrap(tokens, first + 4) : first;
}

const isWrapperCall = (tokens: SourceTokens, at: number): boolean =>
  tokens.text(at) === 'Object' &&
  WRAPPERS.includes(tokens.text(at + 2)) &&
  tokens.text(at + 3) === '(';

export const isCast = (text: string): boolean => CASTS.includes(text);

/** Whether a value is used as it is written, and is not just the start of a longer expression. */
export function standsAlone(tokens: SourceTokens, first: number): boolean {
  const text = tokens.text(first);
  const head = isWrapperCall(tokens, first) ? first + 3 : text === '-' ? first + 1 : first;
  const next = tokens.text(tokens.after(head));
  if (!/^[,;}\])]?$/.test(next) && !isCast(next)) return false;
  return tokens.text(head) !== '(' || standsAlone(tokens, head + 1);
}

const isOperand = (text: string): boolean =>
  isQuoted(text) || (isWord(text) && !OPERATORS.test(text));

/** The comma or bracket that ends a value. Two values in a row are a mistake. */
export function endOfValue(tokens: SourceTokens, first: number, close: number): number {
  for (let at = first; ;) {
    const text = tokens.text(at);
    if (at >= close || text === ',') return at;
    const isBracket = tokens.end(at) > at;
    const isFirst = at === first;
    at = text === '<' ? skipTypeArguments(tokens, at) : tokens.after(at);
    const next = tokens.text(at);
    if (next === ',' || at >= close) return at;
    const isRunOn = (isBracket || isOperand(text)) && isOperand(next) && next[0] !== '`';
    const isAfterValue = isFirst && text !== '(' && (next === '{' || next === ':');
    if (
      isRunOn ||
      (isAfterValue && (isBracket || isOperand(text))) ||
      (next === ';' && at + 1 < close)
    ) {
      throw tokens.mistake(`Expected a comma, but found ${quote(next)}.`, at);
    }
  }
}
