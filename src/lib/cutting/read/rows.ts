import { isComment } from './cells.ts';
import { plainCharacters } from './number.ts';

/** A stretch of the text. */
export interface Place {
  /** Its first line, counted from 1. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

export interface Row extends Place {
  readonly text: string;
}

/** Nothing but delimiters and quotes, as in an empty row of a sheet. */
const EMPTY = /^[\s,;|"]*$/;
/** Under a header or round a table: `-----`, `|:-|-:|`, `+--+--+`, `├──┼──┤`. */
const RULE_CHARACTERS = /^[\s|:+=_\u2500-\u257F-]*$/;
const RULE_STROKE = /[-=_]{2}|-[\s:]?\||\|[\s:]?-|[\u2500-\u257F]/;
const OPENS_QUOTE = /(?:^|[,;\t])"(?:[^"]|"")*$/;
const CLOSES_QUOTE = /^(?:[^"]|"")*"(?:[,;\t]|\s*$)/;
const MAX_LINES_IN_CELL = 50;
export const MAX_ROW_LENGTH = 10_000;

const hasOddQuotes = (text: string): boolean =>
  text.includes('"') && text.split('"').length % 2 === 0;

const isBlank = (row: string): boolean =>
  EMPTY.test(row) || (RULE_CHARACTERS.test(row) && RULE_STROKE.test(row));

function endOfLine(text: string, from: number): number {
  const at = text.indexOf('\n', from);
  return at < 0 ? text.length : at;
}

/** The end of the line that closes a quoted cell, which is open at the line end `after`. */
function endOfCell(text: string, after: number): number | undefined {
  for (let lines = 1, to = after; lines < MAX_LINES_IN_CELL && to < text.length; lines++) {
    const from = to + 1;
    to = endOfLine(text, from);
    if (to - from > MAX_ROW_LENGTH) return undefined;
    const line = text.slice(from, to);
    if (hasOddQuotes(line)) return CLOSES_QUOTE.test(line) ? to : undefined;
  }
  return undefined;
}

/** A quoted cell may hold line breaks, so a row may go on past its first line. */
function endOfRow(text: string, from: number, firstEnd: number): number {
  for (let to: number | undefined = firstEnd; to !== undefined; to = endOfCell(text, to)) {
    if (to - from >= MAX_ROW_LENGTH) break;
    const row = text.slice(from, to);
    if (!hasOddQuotes(row)) return to;
    if (isComment(row) || !OPENS_QUOTE.test(row)) break;
  }
  return firstEnd;
}

/** One at a time, since 20 MB of text can hold 20 million lines. */
export function* rowsOf(source: string): Generator<Row, void, void> {
  for (let from = 0, line = 1; from < source.length; line++) {
    const firstEnd = endOfLine(source, from);
    const to = endOfRow(source, from, firstEnd);
    const lines = to > firstEnd ? source.slice(from, to).split('\n') : undefined;
    const written = lines?.join(' ') ?? source.slice(from, to);
    const text = written.length > MAX_ROW_LENGTH ? written : plainCharacters(written);
    if (!isBlank(text)) yield { line, from, to, text };
    line += (lines?.length ?? 1) - 1;
    from = to + 1;
  }
}
