import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import type { Ends } from '../segment.ts';
import { delimitersOf, splitCells, withoutComment, type Delimiter } from './cells.ts';
import { checkCouldBeEnds, findColumns, type Columns } from './column-names.ts';
import { findMoments } from './moment.ts';
import { looksLikeNumber } from './number.ts';
import { isPair, readPair } from './pair.ts';
import { readPosition, type Pair, type Position } from './position.ts';

export interface Header extends Columns {
  readonly names: readonly string[];
  readonly delimiter: Delimiter;
}

const TOTAL = /^(?:(?:grand |sub)?totals?|sum):?$/i;

export function readHeader(text: string): Header | undefined {
  for (const delimiter of delimitersOf(text)) {
    const isAligned = delimiter === ' ' && /\S {2,}\S/.test(text);
    const splits = [splitCells(text, delimiter)];
    if (isAligned) splits.unshift(text.trim().split(/ {2,}/));
    for (const names of splits) {
      const columns = names.length > 1 ? findColumns(names) : undefined;
      if (columns) return { ...columns, names, delimiter };
      if (delimiter !== ' ' && names.length === 2) checkCouldBeEnds(names);
    }
  }
  return undefined;
}

export function cellsUnder(header: Header, text: string): string[] {
  const { delimiter, names } = header;
  if (delimiter !== ' ' && text.includes(delimiter)) return splitCells(text, delimiter);
  const aligned = text.trim().split(/ {2,}/);
  return aligned.length === names.length ? aligned : splitCells(text, delimitersOf(text)[0]);
}

/** Without delimiters, a missing cell or a name of two words would shift the columns unseen. */
function fits({ names, start, end, delimiter }: Header, cells: readonly string[]): boolean {
  if (delimiter !== ' ') return cells.length <= names.length;
  const endsInWords = start + end === 1 && !looksLikeNumber(cells[2] ?? '');
  return cells.length === names.length || endsInWords;
}

export function readTableRow(header: Header, text: string, ends: Ends): Pair {
  const { names, start, end, day, delimiter } = header;
  const hasOnlyThePair = (): boolean => names.filter(Boolean).length === 2 && isPair(text);
  if (names.length === 2 || (names.includes('') && !text.includes(delimiter) && hasOnlyThePair())) {
    const [first, second, onDay] = readPair(text, ends);
    return start < end ? [first, second, onDay] : [second, first, onDay];
  }
  let cells = cellsUnder(header, text);
  if (!fits(header, cells)) cells = cellsUnder(header, text.replace(/\s#(?:\s.*)?$/, ''));
  if (!fits(header, cells)) {
    throw new InputError(
      `${quote(text)} has ${cells.length} cells, but the header names ${names.length}. Put quotes round a cell that holds a comma or a space.`,
    );
  }
  if (TOTAL.test(cells[0] ?? '')) {
    throw new InputError(`${quote(text)} looks like a total. Remove the row, or rename it.`);
  }
  const positionIn = (column: number): Position => {
    const cell = withoutComment(cells[column] ?? '').trim();
    if (cell) return readPosition(cell, delimiter === ',');
    throw new InputError(`${quote(text)} has nothing under ${quote(names[column])}.`);
  };
  return [positionIn(start), positionIn(end), day === undefined ? undefined : cells[day]];
}

/** `#12,3,7` under `id,start,end` may be a comment, or a row whose first cell starts with #. */
export function couldBeRow(header: Header, comment: string): boolean {
  if (!/^#[^\s#]/.test(comment) || Math.min(header.start, header.end) === 0) return false;
  const cells = cellsUnder(header, comment);
  const isPosition = (cell = ''): boolean => looksLikeNumber(cell) || findMoments(cell).length > 0;
  return [header.start, header.end].every((column) => isPosition(cells[column]));
}
