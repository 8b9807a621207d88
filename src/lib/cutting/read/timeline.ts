import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import type { Segment } from '../segment.ts';
import { DAY, isClock, type Unit } from '../unit.ts';
import { isLocalDate, readMoment } from './moment.ts';
import type { Pair, Position } from './position.ts';

type Kind = Exclude<Unit, 'am-pm'>;

const KIND_NAMES: Record<Kind, string> = {
  number: 'a plain number',
  clock: 'a time of day',
  date: 'a date',
  'date-time': 'a date with a time',
};

function kindOf(position: Position): Kind {
  if (typeof position === 'number') return 'number';
  if (position.day === undefined) return 'clock';
  return position.minute === undefined ? 'date' : 'date-time';
}

export function valueOf(position: Position): number {
  if (typeof position === 'number') return position;
  const { day = 0, minute } = position;
  return minute === undefined ? day : day * DAY + minute;
}

const textOf = (position: Position): string =>
  typeof position === 'number' ? String(position) : position.text;

const zoneOf = (position: Position): string | undefined =>
  typeof position === 'number' ? undefined : position.zone;

function checkAlike(position: Position, other: Position, where: string): void {
  const [kind, otherKind] = [kindOf(position), kindOf(other)];
  if (kind === otherKind && zoneOf(position) === zoneOf(other)) return;
  const [one, two] = [quote(textOf(position)), `${quote(textOf(other))}${where}`];
  throw new InputError(
    kind === otherKind
      ? `${one} and ${two} are in different time zones. Write every time in one zone.`
      : `${one} is ${KIND_NAMES[kind]}, but ${two} is ${KIND_NAMES[otherKind]}. Write them all the same way.`,
  );
}

/** An end with no date has its start's. If it is midnight, that is the one that ends the day. */
function completeEnd(start: Position, end: Position): Position {
  if (typeof start === 'number' || typeof end === 'number') return end;
  if (end.day !== undefined || start.minute === undefined) return end;
  return {
    ...end,
    day: start.day,
    minute: end.minute === 0 && start.minute > 0 ? DAY : end.minute,
  };
}

function backwards(start: Position, end: Position): InputError {
  const fault = `The end, ${textOf(end)}, comes before the start, ${textOf(start)}.`;
  if (kindOf(start) !== 'clock') return new InputError(fault);
  return new InputError(
    `${fault} For the afternoon, add “pm”. To pass midnight, give every time its date, such as “2027-03-04 22:00”.`,
  );
}

function dateIn(label: string): number | undefined {
  const moment = isLocalDate(label) ? undefined : readMoment(label);
  return moment?.minute ? undefined : moment?.day;
}

/** Puts the pairs of one text on one ruler. The first pair decides what kind the others must be. */
export class Timeline {
  unit: Unit = 'number';
  #first: { readonly start: Position; readonly where: string; readonly day?: string } | undefined;

  /** Both ends as written. `earlier` get their date when a second day turns up. */
  place([start, writtenEnd, day]: Pair, line: number, earlier: readonly Segment[]): Segment {
    const end = completeEnd(start, writtenEnd);
    checkAlike(end, start, '');
    if (valueOf(end) < valueOf(start)) throw backwards(start, end);
    if (!this.#first) {
      this.#first = { start, where: ` on line ${line}`, day };
      this.unit = kindOf(start);
    }
    checkAlike(start, this.#first.start, this.#first.where);
    if (kindOf(start) !== 'clock') return { start: valueOf(start), end: valueOf(end) };

    const hasAmPm = [start, end].some((each) => typeof each !== 'number' && each.isAmPm);
    if (hasAmPm && isClock(this.unit)) this.unit = 'am-pm';
    const midnight = this.#startOfDay(day, earlier);
    return { start: midnight + valueOf(start), end: midnight + valueOf(end) };
  }

  #startOfDay(day: string | undefined, earlier: readonly Segment[]): number {
    const { day: firstDay, where } = this.#first ?? {};
    const isSameDay = !day || !firstDay || day.toLowerCase() === firstDay.toLowerCase();
    if (isClock(this.unit) && isSameDay) return 0;
    const [date, firstDate] = [dateIn(day ?? ''), dateIn(firstDay ?? '')];
    if (date === undefined || firstDate === undefined) {
      throw new InputError(
        `This is not on the same day as ${quote(firstDay ?? '')}${where}. For more than one day, give each booking a date such as “2027-03-04”.`,
      );
    }
    if (isClock(this.unit)) {
      for (const segment of earlier) {
        segment.start += firstDate * DAY;
        segment.end += firstDate * DAY;
      }
      this.unit = 'date-time';
    }
    return date * DAY;
  }
}
