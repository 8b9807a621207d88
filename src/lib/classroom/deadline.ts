import type { Deadline } from './model.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const LATE_FLAG = 'Late';

/** When work was handed in. A `HandIn` is one. */
export interface Moment {
  /** On the student's clock: `2027-01-31 16:05:09`. */
  readonly date: string;
  readonly at?: number;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** A zone that this browser does not know is read as UTC. */
export function knownZone(zone: string): string {
  try {
    return clockIn(zone) && zone;
  } catch {
    return 'UTC';
  }
}

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
    });
  clocks.set(timeZone, clock);
  return clock;
}

/** What a clock in that zone shows: `2027-01-31 16:05:09`. */
export function clockTime(at: number, zone: string): string {
  const parts = clockIn(knownZone(zone)).formatToParts(at);
  const { year, month, day, hour, minute, second } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${year.padStart(4, '0')}-${month}-${day} ${hour}:${minute}:${second}`;
}

export const momentAt = (at: number, zone: string): Required<Moment> => ({
  at,
  date: clockTime(at, zone),
});

/** A day or a clock's reading, taken as UTC. NaN if it is neither. */
// eslint-disable-next-line no-restricted-globals -- this reads no clock
export const asUtc = (clock: string): number => Date.parse(clock.replace(/ (.*)/, 'T$1Z'));

const dayFormats = {
  full: new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' }),
  medium: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }),
};

/** `2027-01-31` → “31 Jan 2027”. */
export const dayInWords = (day: string, style: 'full' | 'medium' = 'medium'): string =>
  Number.isNaN(asUtc(day)) ? day : dayFormats[style].format(asUtc(day));

/**
 * The instant at which a zone's clocks show `2027-01-31 16:05`, or NaN if that is no time. Where a
 * clock change repeats or skips it, this is the later reading, which no student can lose by.
 */
export function instantOf(clock: string, zone: string): number {
  const wanted = asUtc(clock);
  if (Number.isNaN(wanted)) return NaN;
  const readings = [wanted - DAY, wanted + DAY]
    .map((near) => wanted - (asUtc(clockTime(near, zone)) - near))
    .filter((at) => !Number.isNaN(at));
  const exact = readings.filter((at) => asUtc(clockTime(at, zone)) === wanted);
  return readings.length > 0 ? Math.max(...(exact.length > 0 ? exact : readings)) : NaN;
}

/** From a form's date and time, either of which may be empty. */
export function deadlineOf(due: string, time: string, zone: string): Deadline {
  const at = due && time ? instantOf(`${due} ${time}`, zone) : NaN;
  return Number.isNaN(at) ? { due } : { due, dueTime: { at, zone } };
}

/** Days begun since the deadline: 0 is on time. All of the due minute is on time. */
export function daysLate({ due, dueTime }: Deadline, { date, at }: Moment): number {
  if (!dueTime) return Math.max(0, (asUtc(date.slice(0, 10)) - asUtc(due)) / DAY) || 0;
  const over = (at ?? instantOf(date, dueTime.zone)) - dueTime.at - MINUTE;
  return over >= 0 ? Math.floor(over / DAY) + 1 : 0;
}
