import { InputError } from '../../input-error.ts';
import { findBooking, readsLikeTitle } from './booking.ts';
import { delimitersOf, isComment, splitCells, withoutComment } from './cells.ts';
import { unquoted } from './number.ts';
import { bareLine, isPair } from './pair.ts';
import { MAX_ROW_LENGTH, type Row } from './rows.ts';
import { cellsUnder, readHeader, type Header } from './table.ts';
import { isTitle } from './title.ts';

/** What stands above the segments: titles, a header row and a count, in any order. */
export interface Preamble {
  readonly header?: Header;
  readonly count?: { readonly row: Row; readonly value: number };
  readonly titles: readonly Row[];
  /** Its last line, or 0 if there is none. */
  readonly lastLine: number;
}

export const MAX_PREAMBLE_ROWS = 200;

function countIn(text: string): number | undefined {
  const cell = unquoted(bareLine(text));
  return /^\d{1,15}$/.test(cell) ? Number(cell) : undefined;
}

/** A # in a header begins a comment, unless the table needs it as a name: “Booking #”. */
function headerWithSign(text: string, firstSegment: Row | undefined): Header | undefined {
  const beforeSign = text.replace(/\s#\s.*/, '');
  const endsCell = /^\s#\s*[\t,;|]/.test(text.slice(beforeSign.length));
  const isOverPairs = firstSegment !== undefined && isPair(firstSegment.text);
  if (beforeSign === text || (isOverPairs && !endsCell)) return readHeader(beforeSign);
  const short = endsCell ? undefined : readHeader(beforeSign);
  const cells = short && firstSegment ? cellsUnder(short, firstSegment.text).length : 0;
  if (short && (cells <= short.names.length || short.delimiter === ' ')) return short;
  return readHeader(text.replace(/(\p{L}) #/gu, '$1#')) ?? short;
}

function headerIn({ text, line }: Row, firstSegment: Row | undefined): Header | undefined {
  const isNumberColumn = /^#[,;\t]/.test(text);
  const isCommentedOut = isComment(text) && !isNumberColumn;
  const overPairs = firstSegment !== undefined && isPair(firstSegment.text);
  if (isCommentedOut && (overPairs || !firstSegment)) return undefined;
  const names = isCommentedOut ? text.replace(/^[\s#/]+/, '') : text.replace(/\s#\s.*/, '');
  try {
    const header = isCommentedOut ? readHeader(names) : headerWithSign(text, firstSegment);
    const isSentence = header?.delimiter === ' ' && header.names.length > 2 && overPairs;
    return isSentence ? undefined : header;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isSentence = delimitersOf(names)[0] === ' ' && splitCells(names, ' ').length > 3;
    if (isSentence || isCommentedOut) return undefined;
    throw new InputError(error.message, line);
  }
}

const isAboveSegments = ({ text }: Row): boolean =>
  isComment(text) || countIn(text) !== undefined || isTitle(text);

/** The header nearest to the segments wins, since a title may use the same words. */
function findHeader(rows: readonly Row[]): { header: Header; at: number } | undefined {
  let found: { header: Header; at: number } | undefined;
  for (const [at, row] of rows.entries()) {
    if (!isAboveSegments(row)) {
      if (found || isPair(row.text)) break;
      // A header further down would make this row part of the title.
      if (/\d/.test(withoutComment(row.text).replace(/x ?[12]/gi, ''))) continue;
    }
    const firstSegment = rows.slice(at + 1).find((below) => !isAboveSegments(below));
    const header = headerIn(row, firstSegment);
    const isWeaker = found && (isComment(row.text) || /\d/.test(row.text));
    if (header && !isWeaker) found = { header, at };
  }
  return found;
}

/** “Open 9:00-17:00” is no booking if the segments below it are plain numbers. */
function isTitleWithTimes({ text }: Row, below: readonly Row[]): boolean {
  const booking = findBooking(text);
  if (!readsLikeTitle(booking)) return false;
  const first = below.find((row) => !isAboveSegments(row));
  return first !== undefined && isPair(first.text) && !findBooking(first.text);
}

export function readPreamble(topRows: readonly Row[]): Preamble {
  const tooLong = topRows.findIndex(({ text }) => text.length > MAX_ROW_LENGTH);
  const rows = tooLong < 0 ? topRows : topRows.slice(0, tooLong);
  const found = findHeader(rows);
  let count: Preamble['count'];
  let lastLine = 0;
  const titles: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const value = countIn(row.text);
    // Under a header, a lone number among empty cells is more likely half a segment than a count.
    const isCount =
      value !== undefined && !count && !(found && at > found.at && /[,;\t]/.test(row.text));
    const isSkipped = found
      ? at <= found.at
      : isComment(row.text) || isTitle(row.text) || isTitleWithTimes(row, rows.slice(at + 1));
    if (isCount) count = { row, value };
    else if (!isSkipped) break;
    else if (at !== found?.at && !isComment(row.text)) titles.push(row);
    lastLine = row.line;
  }
  return { header: found?.header, count, titles, lastLine };
}
