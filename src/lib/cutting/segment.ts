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

/** "4–6", "-3 to -1" or "[4, 7)". */
export function nameOf({ start, end }: Segment, ends: Ends = 'inclusive'): string {
  if (ends === 'exclusive') return `[${start}, ${end + 1})`;
  return start < 0 ? `${start} to ${end}` : `${start}–${end}`;
}

export function formatSegments(segments: readonly Segment[], ends: Ends = 'inclusive'): string {
  const past = ends === 'exclusive' ? 1 : 0;
  return segments.map(({ start, end }) => `${start} ${end + past}`).join('\n');
}
