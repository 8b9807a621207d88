import type { Segment } from '$lib/cutting/segment.ts';
import { clamp } from '../drawing/layout.ts';

export type Grip = 'start' | 'end' | 'whole';

/** Moves a segment, or one end of it, as far as the range and its other end allow. */
export function reshape({ start, end }: Segment, grip: Grip, by: number, range: Segment): Segment {
  if (grip === 'start') return { start: clamp(start + by, range.start, end), end };
  if (grip === 'end') return { start, end: clamp(end + by, start, range.end) };
  const shift = clamp(by, range.start - start, range.end - end);
  return { start: start + shift, end: end + shift };
}
