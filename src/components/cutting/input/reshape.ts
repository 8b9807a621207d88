import type { Segment } from '$lib/cutting/segment.ts';
import { clamp } from '../drawing/layout.ts';

export type Grip = 'start' | 'end' | 'whole';

/** Moves a segment, or one end of it, by whole steps, as far as the range and its other end allow. */
export function reshape(
  { start, end }: Segment,
  grip: Grip,
  steps: number,
  range: Segment,
  step: number,
): Segment {
  const within = (least: number, most: number): number =>
    step * clamp(steps, Math.ceil(least / step), Math.floor(most / step));
  if (grip === 'start') return { start: start + within(range.start - start, end - start), end };
  if (grip === 'end') return { start, end: end + within(start - end, range.end - end) };
  const shift = within(range.start - start, range.end - end);
  return { start: start + shift, end: end + shift };
}
