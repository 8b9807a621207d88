import { dayOf, showPosition, type Unit } from './unit.ts';

/** Whole numbers, both ends included. */
export type Segment = { start: number; end: number };

/** Whether the end that someone wrote belongs to the segment. */
export type Ends = 'inclusive' | 'exclusive';

export const MAX_SEGMENTS = 1_000_000;
export const TOO_MANY_SEGMENTS = 'This is over the limit of 1,000,000 segments.';

export const hits = (cut: number, { start, end }: Segment): boolean => start <= cut && cut <= end;

export const touch = (a: Segment, b: Segment): boolean => a.start <= b.end && b.start <= a.end;

export function uncut(segments: readonly Segment[], cuts: readonly number[]): Segment[] {
  return segments.filter((segment) => !cuts.some((cut) => hits(cut, segment)));
}

/** On a tie, the one listed first. */
export function lowest(segments: readonly Segment[], measure: (of: Segment) => number): Segment {
  return segments.reduce((best, other) => (measure(other) < measure(best) ? other : best));
}

export const firstToEnd = (segments: readonly Segment[]): Segment =>
  lowest(segments, ({ end }) => end);

export const fromPairs = (...pairs: (readonly [number, number])[]): Segment[] =>
  pairs.map(([start, end]) => ({ start, end }));

export function writtenEnds({ start, end }: Segment, ends: Ends = 'inclusive'): [number, number] {
  return [start, ends === 'exclusive' ? end + 1 : end];
}

/** "4–6", "-3 to -1", "[4, 7)" or "9:00–10:30". */
export function nameOf(segment: Segment, ends: Ends = 'inclusive', unit: Unit = 'number'): string {
  const [start, end] = writtenEnds(segment, ends);
  const first = showPosition(start, unit);
  const isOneDay = unit === 'date-time' && dayOf(start) === dayOf(end);
  const last = isOneDay ? showPosition(end, unit).split(' ')[1] : showPosition(end, unit);
  if (ends === 'exclusive') return `[${first}, ${last})`;
  return first.includes('-') && !isOneDay ? `${first} to ${last}` : `${first}–${last}`;
}

export function formatSegments(segments: readonly Segment[], ends?: Ends, unit?: Unit): string {
  const write = (at: number): string => showPosition(at, unit);
  return segments.map((segment) => writtenEnds(segment, ends).map(write).join(' ')).join('\n');
}
