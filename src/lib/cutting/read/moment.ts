import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { DAY, HOUR, MILLISECONDS_A_DAY } from '../unit.ts';

/** A date, a time of day, or both, as someone wrote it. */
export interface Moment {
  readonly text: string;
  readonly day?: number;
  readonly minute?: number;
  readonly isAmPm?: boolean;
  readonly zone?: string;
}

const HALF = String.raw` ?[ap]\.?m(?!\p{L})\.?`;
const TIME = String.raw`\d{1,2}:\d\d(?::\d\d(?:\.\d{1,9})?)?`;
const CLOCK = String.raw`${TIME}(?:${HALF})?|\d{1,2}(?:\.\d\d)?${HALF}|(?:noon|midnight)(?!\p{L})`;
const ISO_DATE = String.raw`\d{4}[-/]\d{1,2}[-/]\d{1,2}`;
// In “2027-03-04 09:00-10:00” the dash leads to the end, and not to a time zone.
const ZONED = String.raw`[T ]${TIME}(?:Z|\+\d\d(?::?\d\d)?)|(?:T${TIME}| \d\d:\d\d:\d\d)-\d\d:\d\d`;
const LOCAL_DATE = String.raw`\d{1,2}/\d{1,2}/(?:\d{4}|\d\d)|\d{1,2}[.-]\d{1,2}[.-]\d{4}`;

/** Finds moments in a line, and the dates that only look like one. Needs the flags `iu`. */
export const MOMENT = String.raw`\b(?:${ISO_DATE}(?:${ZONED}|[T ](?:${CLOCK}))?|${LOCAL_DATE}|${CLOCK})(?!:?\d)`;

const MOMENTS = new RegExp(MOMENT, 'giu');
const WHOLE_MOMENT = new RegExp(`^${MOMENT}$`, 'iu');
const LEADING_LOCAL_DATE = new RegExp(`^(?:${LOCAL_DATE})(?!\\d)`);
const DATE_PARTS = /^(\d{4})[-/](\d+)[-/](\d+)[T ]?/i;
const CLOCK_PARTS = /^(\d+)(?:[:.](\d\d))?(?::([\d.]+))? ?(?:([ap])\.?m\.?)?(.*)$/i;
const NAMED_MINUTES: Record<string, number | undefined> = { noon: 12 * HOUR, midnight: 0 };

export const findMoments = (text: string): RegExpExecArray[] => [...text.matchAll(MOMENTS)];

export const isLocalDate = (text: string): boolean => LEADING_LOCAL_DATE.test(text);

function readDay(text: string, [year, month, day]: readonly number[]): number {
  // eslint-disable-next-line no-restricted-globals -- calendar sums in UTC, which read no clock
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month - 1) {
    throw new InputError(`${quote(text)} is not in the calendar. Write year-month-day.`);
  }
  return date.getTime() / MILLISECONDS_A_DAY;
}

function readClock(text: string, clock: string): Omit<Moment, 'text' | 'day'> {
  const named = NAMED_MINUTES[clock.toLowerCase()];
  if (named !== undefined) return { minute: named, isAmPm: true };
  const [, hourText, minutes = '0', seconds = '0', half, zone] = CLOCK_PARTS.exec(clock) ?? [];
  const hours = Number(hourText);
  const hour = half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const minute = hour * HOUR + Number(minutes);
  if (Number(minutes) >= HOUR || minute > DAY || (half && hours > 12)) {
    throw new InputError(`${quote(text)} is not a time of day. Write it as “21:30” or “9:30 pm”.`);
  }
  if (Number(seconds) > 0) {
    throw new InputError(`${quote(text)} has seconds. Times are read in whole minutes.`);
  }
  return { minute, isAmPm: Boolean(half), zone: zone.toUpperCase() || undefined };
}

/** Undefined if the text is not written like a date or a time. */
export function readMoment(text: string): Moment | undefined {
  if (isLocalDate(text)) {
    throw new InputError(
      `${quote(text)} is a date that countries read in different ways. Write year-month-day, such as “2027-03-04”.`,
    );
  }
  if (!WHOLE_MOMENT.test(text)) return undefined;
  const date = DATE_PARTS.exec(text);
  const clock = text.slice(date?.[0].length);
  const day = date ? readDay(text, date.slice(1).map(Number)) : undefined;
  return clock ? { text, day, ...readClock(text, clock) } : { text, day };
}
