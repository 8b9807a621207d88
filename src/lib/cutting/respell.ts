import { InputError } from '../input-error.ts';
import { MOMENT } from './read/moment.ts';
import { plainCharacters } from './read/number.ts';
import { readPosition, type Position } from './read/position.ts';
import { valueOf } from './read/timeline.ts';
import { DAY, dayOf, showPosition, timeOfDay, type Unit } from './unit.ts';

interface Edit {
  readonly from: number;
  readonly to: number;
  readonly put: string;
}

/** They overlap, since only the reader knows whether “3,700” or “-5-3” is one number or two. */
const NUMBERS = [
  /[-−]?\p{Nd}+(?:[.,'’_\u00A0\u202F ]\d{3})*(?:[.,]\d+)?(?:e[+-]?\d+)?/giu,
  /[-−]?\p{Nd}+(?:\.\d+)?(?:e[+-]?\d+)?/giu,
  /[-−]?\p{Nd}+/gu,
  /\p{Nd}+/gu,
];
const MOMENTS = [new RegExp(MOMENT.replaceAll(' ?', '\\s?'), 'giu')];
const MOST_TRIED = 12;

function positionIn(token: string): Position | undefined {
  try {
    return readPosition(plainCharacters(token), true);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** `after` in the style of a written position, if that one could stand for `before`. */
function inStyleOf(old: Position, before: number, after: number, unit: Unit): string | undefined {
  if (typeof old === 'number') return old === before ? String(after) : undefined;
  const { text, day, minute, isAmPm, zone = '' } = old;
  if (day !== undefined) {
    if (valueOf(old) !== before) return undefined;
    const joint = /\dT\d/i.test(text) ? 'T' : ' ';
    const seconds = /:\d\d:\d\d/.test(text.slice(0, text.length - zone.length)) ? ':00' : '';
    return showPosition(after, unit).replace(' ', joint) + seconds + zone;
  }
  if (timeOfDay(minute ?? 0) !== timeOfDay(before)) return undefined;
  const time = unit === 'date-time' ? after - dayOf(after - 1) * DAY : after;
  if (isAmPm) return showPosition(time, 'am-pm');
  const padded = showPosition(time, 'clock').padStart(text.startsWith('0') ? 5 : 0, '0');
  return /:\d\d:\d\d/.test(text) ? `${padded}:00` : padded;
}

function editsFor(row: string, before: number, after: number, unit: Unit): Edit[] {
  if (before === after) return [{ from: 0, to: 0, put: '' }];
  const tokens = (unit === 'number' ? NUMBERS : MOMENTS).flatMap((form) => [...row.matchAll(form)]);
  const edits = new Map<string, Edit>();
  for (const { 0: token, index: from } of tokens) {
    const old = positionIn(token);
    const put = old === undefined ? undefined : inStyleOf(old, before, after, unit);
    if (put) edits.set(`${from} ${token}`, { from, to: from + token.length, put });
  }
  return [...edits.values()].slice(0, MOST_TRIED);
}

/** Each way to change a row's start and end in place. Other cells may hold the same numbers. */
export function* respellings(
  row: string,
  before: readonly number[],
  after: readonly number[],
  unit: Unit,
): Generator<string> {
  const [starts, ends] = [0, 1].map((side) => editsFor(row, before[side], after[side], unit));
  for (const start of starts) {
    for (const end of ends) {
      const [a, b] = start.to <= end.from ? [start, end] : [end, start];
      if (a.to > b.from) continue;
      yield row.slice(0, a.from) + a.put + row.slice(a.to, b.from) + b.put + row.slice(b.to);
    }
  }
}
