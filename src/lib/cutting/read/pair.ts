import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import type { Ends } from '../segment.ts';
import { findBooking, isNamed, readBooking } from './booking.ts';
import { delimitersOf, splitCells, withoutComment } from './cells.ts';
import { findMoments, isLocalDate, readMoment } from './moment.ts';
import { looksLikeNumber, readNumber } from './number.ts';
import { readPosition, type Pair } from './position.ts';

/** The commonest forms, which are worth a shortcut when there are a million lines. */
const USUAL = [
  /^ *(-?\d{1,15})(?: +|[\t;-]|, ?|\.\.| - )(-?\d{1,15}) ?$/,
  /^\[(-?\d{1,15}), ?(-?\d{1,15})\],?$/,
  /^"(-?\d{1,15})"[,;\t]"(-?\d{1,15})"$/,
];
const BULLET = /^[*•] /;
const BRACKETED = /^([[({])(.*)([\])}])$/;
const RANGE =
  /^([+-]?\d+(?:[.,]\d+)*)(?: ?(?:\.{2,3}|->|→|to|~) ?|- ?| - ?| -- )([+-]?\d+(?:[.,]\d+)*)$/i;
const DATE = /^(?:\d{1,2}[-. ]+\p{L}{3,4}\.?|\p{L}{3}-\d{1,2}|\d{1,4}([-/.])\d{1,2}\1\d{1,4})$/u;
const MONTH_OR_DIGITS = /jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|^[\d/.-]+$/i;
const MAX_PAIR_LENGTH = 200;

/** Without its comment, the empty cells around it and its runs of spaces. */
export function bareLine(line: string): string {
  const text = withoutComment(line);
  let [from, to] = [0, text.length];
  while (from < to && ' \t\n,;|'.includes(text[from])) from++;
  while (from < to && ' \t\n,;|'.includes(text[to - 1])) to--;
  return text.slice(from, to).replace(/[ \n]+/g, ' ');
}

function withoutBrackets(text: string, ends: Ends): string {
  const [, open, inside, close] = BRACKETED.exec(text) ?? [];
  if (!open) return text;
  if (open === '[' && close === ')' && ends === 'inclusive') {
    throw new InputError(`${quote(text)} leaves its end out. Choose exclusive ends to read it.`);
  }
  if (!['[]', '()', '{}', '[)'].includes(open + close)) {
    throw new InputError(`The brackets of ${quote(text)} do not match. Write it as “[3, 7]”.`);
  }
  return bareLine(inside);
}

function explainCells(text: string, cells: readonly string[]): string {
  const numbers = cells.filter(looksLikeNumber).length;
  const [moment] = findMoments(text);
  if (moment && !DATE.test(text)) {
    if (isLocalDate(moment[0])) readMoment(moment[0]);
    return `${quote(text)} needs a start and an end that are written the same way, such as “9:00 10:30” or “2027-03-04 2027-03-06”.`;
  }
  if (DATE.test(text) && MONTH_OR_DIGITS.test(text)) {
    return `${quote(text)} looks like a date. Spreadsheets turn “3-7” into one, so give the start and the end a column each. Write a real date as “2027-03-04”.`;
  }
  if (/^[+-]?\d+,\d+ [+-]?\d+,\d+$/.test(text)) {
    return `${quote(text)} could be read two ways: as two segments, or as two numbers with commas in them. Write one segment a line, in whole numbers.`;
  }
  if (cells.length > 1 && cells.every((cell) => RANGE.test(cell))) {
    return `${quote(text)} holds more than one segment. Write one segment a line.`;
  }
  if (numbers > 2) {
    return `${quote(text)} has ${numbers} numbers, so it could be read more than one way. Write one segment a line, or add a header row that names the “start” and “end” columns.`;
  }
  if (numbers === 2 || cells.some((cell) => RANGE.test(cell))) {
    return `${quote(text)} holds more than a start and an end. Add a header row that names the columns, such as “name, start, end”. If it is a title, begin it with #.`;
  }
  return numbers === 1 && cells.length === 1
    ? `${quote(text)} is only one number. A segment needs a start and an end, such as “3 7”.`
    : `${quote(text)} is not a segment. Write a start and an end, such as “3 7”.`;
}

/** Reads a line that holds two numbers and nothing else, or two times or dates. */
export function readPair(line: string, ends: Ends): Pair {
  for (const form of USUAL) {
    const usual = form.exec(line);
    if (usual) return [Number(usual[1]) + 0, Number(usual[2]) + 0];
  }

  const bare = bareLine(line).replace(BULLET, '');
  const booking = findBooking(line);
  if (booking) {
    if (!isNamed(booking)) withoutBrackets(bare, ends);
    return readBooking(booking);
  }
  if (bare.length > MAX_PAIR_LENGTH) {
    throw new InputError(`${quote(bare)} is too long for a segment. Write one segment a line.`);
  }
  const oneCell = /^"([^"]*)"(?:[,;\t]"")*$/.exec(bare)?.[1].trim() ?? bare;
  const text = withoutBrackets(oneCell, ends);
  const range = RANGE.exec(text);
  if (range) return [readNumber(range[1], false), readNumber(range[2], false)];

  const [delimiter] = delimitersOf(text);
  const cells = splitCells(text, delimiter).filter((cell) => cell !== '');
  // In “1 200,300” the space may group thousands, or may part a third number.
  const hasLooseSpace = delimiter === ',' && /\d \d/.test(text.replace(/"[^"]*"/g, ''));
  if (cells.length !== 2 || hasLooseSpace || cells.some((cell) => RANGE.test(cell))) {
    throw new InputError(explainCells(text, hasLooseSpace ? text.split(/[ ,]+/) : cells));
  }
  return [readPosition(cells[0], delimiter === ','), readPosition(cells[1], delimiter === ',')];
}

/** A start and an end, and no words. */
export function isPair(line: string): boolean {
  const booking = findBooking(line);
  if (booking) return !isNamed(booking);
  try {
    const [start, end] = readPair(line, 'exclusive');
    return typeof start === typeof end;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
