/**
 * How positions are written. Clock times are minutes after midnight. Dates are days, and dates
 * with times are minutes, both counted from the start of 1970.
 */
export type Unit = 'number' | 'clock' | 'am-pm' | 'date' | 'date-time';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const MILLISECONDS_A_DAY = DAY * 60_000;

export const isClock = (unit: Unit): boolean => unit === 'clock' || unit === 'am-pm';
export const countsMinutes = (unit: Unit): boolean => isClock(unit) || unit === 'date-time';
export const dayOf = (minutes: number): number => Math.floor(minutes / DAY);
export const timeOfDay = (minutes: number): number => minutes - dayOf(minutes) * DAY;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** A position as the reader takes it back: "7", "9:30", "9:30 pm", "2027-03-04 09:30". */
export function showPosition(at: number, unit: Unit = 'number'): string {
  if (unit === 'number') return String(at);
  // eslint-disable-next-line no-restricted-globals -- calendar sums in UTC, which read no clock
  if (unit === 'date') return new Date(at * MILLISECONDS_A_DAY).toISOString().split('T')[0];
  if (unit === 'date-time') {
    const time = showPosition(timeOfDay(at), 'clock').padStart(5, '0');
    return `${showPosition(dayOf(at), 'date')} ${time}`;
  }
  const [hours, minutes] = [Math.floor(at / HOUR), twoDigits(at % HOUR)];
  if (unit === 'clock') return `${hours}:${minutes}`;
  return at === DAY ? 'midnight' : `${hours % 12 || 12}:${minutes} ${hours < 12 ? 'am' : 'pm'}`;
}

export const showPositions = (positions: readonly number[], unit?: Unit): string[] =>
  positions.map((at) => showPosition(at, unit));
