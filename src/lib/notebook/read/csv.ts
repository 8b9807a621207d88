import { greatest, mode } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { formatNumber, quote } from '../../words.ts';
import type { Scalar } from '../outputs.ts';
import { DECIMALS, isBlank, isNumeral, readNumber, type Decimal } from './numbers.ts';

export const MAX_CSV_CELLS = 1_000_000;
const MAX_COLUMNS = 1000;
const [SAMPLED_CHARACTERS, SAMPLED_ROWS] = [50_000, 50];
/** On a tie the earlier wins, because a comma may be part of a number. */
const SEPARATORS = ['\t', ';', '|', ','];

/** Text copied from a chat often comes inside these. */
const CODE_FENCE = /^```\w*\n|\n```\s*$/g;

type Row = readonly string[];

const filled = (row: Row): number => row.filter(Boolean).length;

function rowsOf(text: string, separator: string): Row[] {
  // A quotation mark opens a cell only straight after its separator.
  const tight = separator === '\t' ? text : text.replaceAll(`${separator} "`, `${separator}"`);
  return dsvFormat(separator).parseRows(tight, (row) => {
    const cells = row.map((cell) => cell.trim());
    return filled(cells) > 0 ? cells : null;
  });
}

/** The one that splits the most rows into the same number of cells. */
function findSeparator(text: string): string {
  const agreement = (separator: string): number => {
    const rows = rowsOf(text.slice(0, SAMPLED_CHARACTERS), separator).slice(0, SAMPLED_ROWS);
    const widths = rows.map(({ length }) => length).filter((width) => width > 1);
    const usual = mode(widths);
    return widths.filter((width) => width === usual).length;
  };
  const best = greatest(SEPARATORS, agreement) ?? ',';
  return agreement(best) > 0 ? best : ',';
}

function checkSize(cells: number): void {
  if (cells > MAX_CSV_CELLS) {
    throw new InputError(`This file is over the limit of ${formatNumber(MAX_CSV_CELLS)} cells.`);
  }
}

function splitIntoRows(source: string, decimal?: Decimal): { rows: Row[]; separator: string } {
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\n/i.exec(source) ?? [];
  const text = source.slice(hint.length);
  const separator = named ?? findSeparator(text);
  let breaks = 0;
  for (const character of text)
    if (character === separator || character === '\n') checkSize(++breaks);
  const rows = rowsOf(text, separator);
  const isSplitNumber = (row: Row): boolean => /^-?\d+(,\d+)?$/.test(row.join());
  const [first, ...rest] = rows;
  const mayBeOneColumn =
    separator === ',' &&
    first?.length === 1 &&
    rest.every(isSplitNumber) &&
    rest.some((row) => row.length > 1);
  if (!mayBeOneColumn || decimal === '.') return { rows, separator };
  if (decimal === ',') return { rows: rows.map((row) => [row.join()]), separator };
  throw ambiguous(rest.find((row) => row.length > 1)?.join() ?? '');
}

const ambiguous = (cell: string): InputError =>
  new InputError(
    `${quote(cell)} can be read in two ways. After the file’s name, give the mark that starts the decimals: "." or ",".`,
  );

/** The header, and the rows below it. Titles and comments above it are passed over. */
function findHeader(rows: readonly Row[]): { header: Row; body: readonly Row[] } {
  const widest = Math.max(...rows.slice(0, SAMPLED_ROWS).map(filled));
  const isComment = (row: Row, next?: Row): boolean =>
    /^#./.test(row[0]) && row.length !== next?.length;
  const found = rows.findIndex(
    (row, at) => filled(row) > widest / 2 && !isComment(row, rows[at + 1]),
  );
  const at = Math.max(0, found);
  const isData = rows[at].every((cell) => cell === '' || isNumeral(cell));
  return isData
    ? { header: [], body: rows.slice(at) }
    : { header: rows[at], body: rows.slice(at + 1) };
}

function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name} ${copy}`;
    taken.add(unique);
  }
  return [...taken];
}

/** A column is numbers only if all of it is. One that fits both marks follows the other columns. */
function typeColumns(columns: readonly Row[], separator: string, given?: Decimal): Scalar[][] {
  const marks = columns.map((cells) =>
    DECIMALS.filter((mark) =>
      cells.every((cell) => isBlank(cell) || readNumber(cell, mark) !== undefined),
    ),
  );
  const sure = new Set(marks.filter(({ length }) => length === 1).flat());
  const usual = given ?? (sure.size === 1 ? [...sure][0] : separator === ',' ? '.' : undefined);
  return columns.map((cells, column) => {
    const fitting = marks[column];
    if (fitting.length === 0 || !cells.some(isNumeral)) return cells.map((cell) => cell || null);
    const doubtful = fitting.length > 1 && !usual && cells.find((cell) => /[.,]/.test(cell));
    if (doubtful) throw ambiguous(doubtful);
    const mark = (fitting.length > 1 && usual) || fitting[0];
    return cells.map((cell) => readNumber(cell, mark) ?? null);
  });
}

/** For a column that is mostly numbers but had to stay text, the first cell that is no number. */
export function strayText(
  rows: readonly Record<string, Scalar>[],
  column: string,
): string | undefined {
  const cells = rows.map((row) => row[column]).filter((cell) => typeof cell === 'string');
  const others = cells.filter((cell) => !isNumeral(cell) && !isBlank(cell));
  return others.length < cells.length / 2 ? others[0] : undefined;
}

/** A spreadsheet's rows as objects, with numbers as numbers and null for an empty cell. */
export function readCsv(text: string, decimal?: Decimal): Record<string, Scalar>[] {
  const { rows, separator } = splitIntoRows(cleanText(text).replace(CODE_FENCE, ''), decimal);
  if (rows.length === 0) return [];
  const { header, body } = findHeader(rows);
  const width = body.reduce((most, { length }) => Math.max(most, length), header.length);
  if (width > MAX_COLUMNS)
    throw new InputError(`This file is over the limit of ${formatNumber(MAX_COLUMNS)} columns.`);
  checkSize(width * body.length);
  const tooLong = header.length > 0 && body.find((row) => filled(row.slice(header.length)) > 0);
  if (tooLong) {
    throw new InputError(
      `The row ${quote(tooLong.join(separator))} has more cells than the header. Put quotation marks round a cell that holds ${quote(separator)}.`,
    );
  }
  const used = Array.from({ length: width }, (_, at) => at).filter(
    (at) => header[at] || body.some((row) => row[at]),
  );
  const names = uniqueNames(used.map((at, number) => header[at] || `column ${number + 1}`));
  const columns = typeColumns(
    used.map((at) => body.map((row) => row[at] ?? '')),
    separator,
    decimal,
  );
  return body.map((_, row) =>
    Object.fromEntries(names.map((name, at) => [name, columns[at][row]])),
  );
}
