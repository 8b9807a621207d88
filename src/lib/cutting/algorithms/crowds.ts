import { hits, type Segment } from '../segment.ts';

export function crowdAt(segments: readonly Segment[], point: number): number {
  return segments.reduce((crowd, segment) => crowd + Number(hits(point, segment)), 0);
}

/** The leftmost, on a tie. A crowd only grows where a segment starts, so only starts are tried. */
export function busiestPoint(segments: readonly Segment[]): number {
  let [best, largest] = [Infinity, 0];
  for (const { start } of segments) {
    const crowd = crowdAt(segments, start);
    if (crowd > largest || (crowd === largest && start < best)) [best, largest] = [start, crowd];
  }
  return best;
}

export function pointsOf({ start, end }: Segment): number[] {
  return Array.from({ length: end - start + 1 }, (_, step) => start + step);
}
