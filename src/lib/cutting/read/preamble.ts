import { InputError } from '../../input-error.ts';
import { delimitersOf, isComment, splitCells, withoutComment } from './cells.ts';
import { looksLikeNumber, unquoted } from './number.ts';
import { bareLine, isPair } from './pair.ts';
import { MAX_ROW_LENGTH, type Row } from './rows.ts';
import { readHeader, type Header } from './table.ts';

/** What stands above the segments: titles, a header row and a count, in any order. */
export interface Preamble {
  readonly header?: Header;
  readonly count?: { readonly line: number; readonly value: number };
  /** Its last line, or 0 if there is none. */
  readonly lastLine: number;
}

export const MAX_PREAMBLE_ROWS = 200;

const WORD = /\p{L}{2}|\p{Lo}/u;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|NaN|null|-?Infinity)$/i;
const PAIR_THEN_MORE = /^[[(]?[+-]?\d+(?:\.\d+)?(?: ?(?:to|\.\.|-) ?|[ ,;\t]+)[+-]?\d+(?![\d-])/i;
const NAME_THEN_PAIR = /^\S+ [+-]?\d+ [+-]?\d+$/;
const SCHOOL_YEAR = /^(?:19|20)\d\d-\d+ \p{L}/u;
const DAY_AND_MONTH = /^\d{1,2}-\p{L}{3}$|^\p{L}{3}-\d{1,2}$/u;

/** A mistyped first segment must get its message, and not be passed over as a title. */
export function isTitle(line: string): boolean {
  const text = bareLine(line);
  if (!/\d/.test(text)) return /\p{L}/u.test(text) || !/[?\p{N}]/u.test(text);
  if (!WORD.test(text) || isPair(text) || NAME_THEN_PAIR.test(text) || DAY_AND_MONTH.test(text))
    return false;
  if (PAIR_THEN_MORE.test(text) && !SCHOOL_YEAR.test(text)) return false;
  const [delimiter] = delimitersOf(text);
  const cells = splitCells(text, delimiter);
  if (delimiter === ' ') return !(cells.length === 2 && cells.some((c) => NUMBER_WORD.test(c)));
  const isSentence = delimiter === ',' && /^\p{L}[^,]* [^,]*, /u.test(text);
  return !cells.slice(isSentence ? -2 : 0, isSentence ? -1 : undefined).some(looksLikeNumber);
}

function countIn(text: string): number | undefined {
  const cell = unquoted(bareLine(text));
  return /^\d{1,15}$/.test(cell) ? Number(cell) : undefined;
}

function headerIn({ text, line }: Row, firstSegment: Row | undefined): Header | undefined {
  const isNumberColumn = /^#[,;\t]/.test(text);
  const isCommentedOut = isComment(text) && !isNumberColumn;
  const overPairs = firstSegment !== undefined && isPair(firstSegment.text);
  if (isCommentedOut && (overPairs || !firstSegment)) return undefined;
  const names = isCommentedOut ? text.replace(/^[\s#/]+/, '') : text.replace(/\s#\s.*/, '');
  try {
    const header = readHeader(names);
    const isSentence = header?.delimiter === ' ' && header.names.length > 2 && overPairs;
    return isSentence ? undefined : header;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isSentence = delimitersOf(names)[0] === ' ' && splitCells(names, ' ').length > 3;
    if (isSentence || isCommentedOut) return undefined;
    throw new InputError(error.message, line);
  }
}

/** `rows` are the first of the text. */
export function readPreamble(allRows: readonly Row[]): Preamble {
  const tooLong = allRows.findIndex(({ text }) => text.length > MAX_ROW_LENGTH);
  const rows = tooLong < 0 ? allRows : allRows.slice(0, tooLong);
  const isAbove = ({ text }: Row): boolean =>
    isComment(text) || countIn(text) !== undefined || isTitle(text);
  const firstPair = rows.findIndex(({ text }) => !isComment(text) && isPair(text));
  const candidates = firstPair < 0 ? rows : rows.slice(0, firstPair);

  // The header nearest to the segments wins, since a title may use the same words.
  let found: { header: Header; at: number } | undefined;
  for (const [at, row] of candidates.entries()) {
    if (found && !isAbove(row)) break;
    if (!isAbove(row) && !/^\D*$/.test(withoutComment(row.text).replace(/x ?[12]/gi, ''))) continue;
    const header = headerIn(
      row,
      rows.slice(at + 1).find((below) => !isAbove(below)),
    );
    const isWeaker = found && (isComment(row.text) || /\d/.test(row.text));
    if (header && !isWeaker) found = { header, at };
  }

  let count: Preamble['count'];
  let lastLine = 0;
  for (const [at, row] of rows.entries()) {
    const value = countIn(row.text);
    // Under a header, a lone number is more likely half a segment than a count.
    const isCount =
      value !== undefined && !count && !(found && at > found.at && /[,;\t]/.test(row.text));
    const isSkipped = found ? at <= found.at : isComment(row.text) || isTitle(row.text);
    if (isCount) count = { line: row.line, value };
    else if (!isSkipped) break;
    lastLine = row.line;
  }
  return { header: found?.header, count, lastLine };
}
