import { isComment } from './cells.ts';
import { plainCharacters } from './number.ts';

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** Nothing but delimiters and quotes, as in an empty row of a sheet, or a rule under a header. */
const EMPTY = /^[\s,;|"]*$|^(?=.*[-=_]{3})[\s|:+=_-]*$/;
const OPENS_QUOTE = /(?:^|[,;\t])"(?:[^"]|"")*$/;
const CLOSES_QUOTE = /^(?:[^"]|"")*"(?:[,;\t]|\s*$)/;
const MAX_LINES_IN_CELL = 50;
export const MAX_ROW_LENGTH = 10_000;

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** The last line of the row that starts here: a quoted cell may hold line breaks. */
function lastLineOfRow(lines: readonly string[], first: number): number {
  let last = first;
  for (let text = lines[first]; text.length < MAX_ROW_LENGTH;) {
    if (!text.includes('"') || !hasOddQuotes(text)) return last;
    if (isComment(text) || !OPENS_QUOTE.test(text)) return first;
    const ahead = lines.slice(last + 1, last + MAX_LINES_IN_CELL);
    const closing = ahead.findIndex((line) => hasOddQuotes(line));
    if (closing < 0 || !CLOSES_QUOTE.test(ahead[closing].slice(0, MAX_ROW_LENGTH))) return first;
    last += closing + 1;
    text = lines.slice(first, last + 1).join(' ');
  }
  return first;
}

export function* rowsOf(text: string): Generator<Row, void, void> {
  const lines = text.split('\n');
  for (let first = 0; first < lines.length; first++) {
    const last = lastLineOfRow(lines, first);
    const joined = last === first ? lines[first] : lines.slice(first, last + 1).join(' ');
    const row = plainCharacters(joined);
    if (!EMPTY.test(row)) yield { line: first + 1, text: row };
    first = last;
  }
}
