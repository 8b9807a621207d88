import { range as multiples, ticks } from 'd3-array';
import type { Segment } from '$lib/cutting/segment.ts';
import {
  countsMinutes,
  DAY,
  dayOf,
  HOUR,
  showPosition,
  timeOfDay,
  type Unit,
} from '$lib/cutting/unit.ts';

const MINUTE_STEPS = [1, 5, 15, 30, ...[1, 2, 3, 4, 6, 12, 24].map((hours) => hours * HOUR)];

/** About `amount` round positions: for times, quarters of an hour, hours or days. */
export function roundPositions({ start, end }: Segment, unit: Unit, amount: number): number[] {
  if (!countsMinutes(unit)) return ticks(start, end, amount).filter(Number.isInteger);
  const least = (end - start) / amount;
  const step = MINUTE_STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  return multiples(Math.ceil(start / step) * step, end + 1, step);
}

/** Shorter than the position in full, where the ticks beside it say the rest. */
export function tickLabel(at: number, unit: Unit): string {
  if (unit === 'am-pm') return showPosition(at, unit).replace(':00', '');
  if (unit !== 'date-time') return showPosition(at, unit);
  return timeOfDay(at) === 0
    ? showPosition(dayOf(at), 'date')
    : showPosition(timeOfDay(at), 'clock');
}
