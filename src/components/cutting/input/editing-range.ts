import { MAX_DRAWN_POSITION, USUAL_RANGE } from '$lib/cutting/level.ts';
import type { Ends, Segment } from '$lib/cutting/segment.ts';
import { countsMinutes, DAY, HOUR, isClock, type Unit } from '$lib/cutting/unit.ts';
import { rangeOf } from '../drawing/layout.ts';

function hoursRound({ start, end }: Segment, unit: Unit, ends?: Ends): Segment {
  const room = Math.max(HOUR, (end - start) / 10);
  const first = Math.floor((start - room) / HOUR) * HOUR;
  const last = Math.ceil((end + room) / HOUR) * HOUR;
  if (!isClock(unit)) return { start: first, end: last };
  return { start: Math.max(first, 0), end: Math.min(last, ends === 'exclusive' ? DAY - 1 : DAY) };
}

/** The usual ruler; for times, and numbers far from it, their own stretch with room to drag. */
export function editingRange(segments: readonly Segment[], unit: Unit, ends?: Ends): Segment {
  const { start, end } = rangeOf(segments);
  if (countsMinutes(unit)) return hoursRound({ start, end }, unit, ends);
  const room = Math.max(4, Math.ceil((end - start) / 10));
  if (unit === 'date') return { start: start - room, end: end + room };
  const usual = rangeOf([USUAL_RANGE, { start, end }]);
  if (usual.end - usual.start <= 2 * Math.max(end - start, USUAL_RANGE.end)) return usual;
  return {
    start: Math.max(start - room, -MAX_DRAWN_POSITION),
    end: Math.min(end + room, MAX_DRAWN_POSITION),
  };
}

/** How far one press, or the least drag, moves an end. No finger can pick out one minute of a day. */
export function editingStep({ start, end }: Segment, unit: Unit): number {
  if (!countsMinutes(unit)) return 1;
  return end - start <= 3 * DAY ? HOUR / 4 : HOUR;
}
