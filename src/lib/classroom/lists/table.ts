// A table read so that it can be written back unchanged, which a CSV library does not offer.
import { InputError } from '../../input-error.ts';
import { checkTextSize } from '../../text.ts';

export interface TableRow {
  /** As written, with quotes and spaces. Joined by the delimiter they are the row's text. */
  readonly raw: readonly string[];
  /** Its place in the text, without its line end. */
  readonly start: number;
  readonly end: number;
}

export const DELIMITERS = ['\t', ';', '|', ','] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** Room for 3,000 students, with titles and a wide gradebook. */
const MAX_ROWS = 10_000;
const MAX_CELLS = 2_000_000;

const isLineEnd = (character: string): boolean => character === '\n' || character === '\r';

/** A quotation mark that opens a nickname, or is never closed, is plain text. */
function endOfCell(text: string, start: number, delimiter: Delimiter): number {
  const isEnd = (at: number): boolean =>
    at >= text.length || text[at] === delimiter || isLineEnd(text[at]);
  const pastSpaces = (at: number): number => {
    while (text[at] === ' ' || text[at] === '\u00a0') at++;
    return at;
  };
  let at = pastSpaces(start);
  if (text[at] === '"') {
    let close = text.indexOf('"', at + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close >= 0 && isEnd(pastSpaces(close + 1))) return pastSpaces(close + 1);
  }
  while (!isEnd(at)) at++;
  return at;
}

/** The first `most` rows that hold anything. */
export function readTable(text: string, delimiter: Delimiter, most = Infinity): TableRow[] {
  checkTextSize(text.length);
  const rows: TableRow[] = [];
  const filled = /[^\s,;|"]/g;
  let [at, cells] = [0, 0];
  while (rows.length < most) {
    filled.lastIndex = at;
    let start = filled.exec(text)?.index;
    if (start === undefined) break;
    while (start > at && !isLineEnd(text[start - 1]) && text[start - 1] !== '\uFEFF') start--;
    const raw: string[] = [];
    for (at = start; ; at++) {
      raw.push(text.slice(at, (at = endOfCell(text, at, delimiter))));
      if (++cells > MAX_CELLS || rows.length >= MAX_ROWS)
        throw new InputError('A class list can have at most 10,000 rows and 2,000,000 cells.');
      if (text[at] !== delimiter) break;
    }
    rows.push({ raw, start, end: at });
  }
  return rows;
}

export const isQuoted = (raw: string): boolean => /^\s*".*"\s*$/s.test(raw);

/** A cell's text on one line. `="007"` is how a spreadsheet is told to keep leading zeros. */
export function cellText(raw = ''): string {
  const text = isQuoted(raw) ? raw.trim().slice(1, -1).replaceAll('""', '"') : raw;
  return text
    .replace(/[\u200b\u00ad\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1');
}
