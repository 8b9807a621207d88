import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { HOUR } from '../unit.ts';
import { withoutComment } from './cells.ts';
import { findMoments, isLocalDate, readMoment, type Moment } from './moment.ts';
import type { Pair } from './position.ts';

/** A line with two or more times or dates. Unlike numbers, these stand out from a name beside them. */
export interface Booking {
  readonly line: string;
  readonly moments: readonly string[];
  /** What stands between the last two moments. */
  readonly between: string;
  /** Everything else. */
  readonly rest: string;
}

const RANGE_MARK = /^ ?(?:--?|\.{2,3}|->|→|~|to|until|till) ?$/i;
const CELL_BREAK = /^[\s,;|"'“”/]+$/;
const LEADING_DATE = /^\d+[-/.]\d+[-/.]\d+/;
const DATE_ALONE = new RegExp(`${LEADING_DATE.source}$`);
const WEEKDAY = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?(?![\p{L}\d])/iu;
/** “9-10am”, where the start is a bare hour. */
const SHORT_RANGE =
  /(^|[^\d:./-])(\d{1,2})( ?(?:-|to) ?)(\d{1,2})((?:[:.]\d\d)? ?)([ap])(?=\.?m(?!\p{L}))/iu;

export function spellOutRange(text: string): string {
  return text.replace(SHORT_RANGE, (_, lead, start, mark, end, minutes, half: string) => {
    const otherHalf = /a/i.test(half) ? 'p' : 'a';
    return `${lead}${start}${start % 12 > end % 12 ? otherHalf : half}m${mark}${end}${minutes}${half}`;
  });
}

export function findBooking(text: string): Booking | undefined {
  const bare = withoutComment(text);
  // In “Booking #12 9:00 10:00” no comment begins.
  const isNumberSign = /\p{L}/u.test(bare) && !/\d/.test(bare) && /\d/.test(text[bare.length + 1]);
  const line = (isNumberSign ? text : bare).replace(/\s+/g, ' ').trim();
  const spelled = spellOutRange(line);
  const found = findMoments(spelled);
  if (found.length < 2) return undefined;
  const [start, end] = found.slice(-2);
  // “Printed 2027-03-04 at 9:00” names one moment, not two.
  if (found.length === 2 && DATE_ALONE.test(start[0]) && !LEADING_DATE.test(end[0]))
    return undefined;
  return {
    line,
    moments: found.map(([moment]) => moment),
    between: spelled.slice(start.index + start[0].length, end.index),
    rest: `${spelled.slice(0, start.index)} ${spelled.slice(end.index + end[0].length)}`,
  };
}

export const isNamed = ({ rest }: Booking): boolean => /\p{L}/u.test(rest);

const isRange = ({ between }: Booking): boolean => RANGE_MARK.test(between);

/** “Open 9:00-17:00” or “Between 9:00 and 17:00”, unlike the cells of “Jo 9:00 10:00”. */
export const readsLikeTitle = (booking: Booking | undefined): boolean =>
  booking !== undefined && isNamed(booking) && !CELL_BREAK.test(booking.between);

/** In “2:00-3:00 pm” the start may be in the night or in the afternoon. */
function lacksHalf(start: Moment, end: Moment): boolean {
  const { minute = 0, isAmPm, text } = start;
  const couldBeEither = !isAmPm && /^[1-9]\d?:/.test(text) && minute < 12 * HOUR;
  return couldBeEither && end.isAmPm === true && minute + 12 * HOUR <= (end.minute ?? 0);
}

export function readBooking(booking: Booking): Pair {
  const { line, between, rest } = booking;
  const local = booking.moments.find(isLocalDate);
  const moments = (local ? [local] : booking.moments).flatMap((text) => readMoment(text) ?? []);
  const [start, end] = moments.slice(-2);
  const date = moments.length === 3 && moments[0].minute === undefined ? moments[0] : undefined;
  const hasDateAndTimes = date && start.day === undefined && end.day === undefined;
  if (
    moments.length !== (hasDateAndTimes ? 3 : 2) ||
    !(isRange(booking) || CELL_BREAK.test(between))
  ) {
    throw new InputError(
      `${quote(line)} could be read more than one way. Write a start and then an end, or add a header row that names the “start” and “end” columns.`,
    );
  }
  if (isRange(booking) && lacksHalf(start, end)) {
    throw new InputError(`${quote(line)} could be read two ways. Add “am” or “pm” to its start.`);
  }
  return [start, end, date?.text ?? WEEKDAY.exec(rest)?.[0].slice(0, 3)];
}
