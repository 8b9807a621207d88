import { bisectLeft } from 'd3-array';
import { InputError } from '../../../input-error.ts';
import type { Segment } from '../../segment.ts';
import { checkedEnds } from '../fewest-cuts.ts';

/** The choice of `prizeTable`, in O(n log n) and with no steps. `chosen` ascends. */
export function bestPrizes(segments: readonly (Segment & { prize: number })[]): {
  total: number;
  chosen: number[];
} {
  const ends = checkedEnds(segments);
  const unprized = segments.findIndex(({ prize }) => !Number.isFinite(prize));
  if (unprized >= 0) throw new InputError(`Segment ${unprized + 1} needs a number as its prize.`);
  const byEnd = Array.from(segments.keys()).sort((a, b) => ends[a] - ends[b]);
  const sortedEnds = ends.map((_, at) => ends[byEnd[at]]);
  const best = new Float64Array(segments.length + 1);
  const before = new Uint32Array(segments.length + 1);
  for (let row = 1; row <= segments.length; row++) {
    const { start, prize } = segments[byEnd[row - 1]];
    before[row] = bisectLeft(sortedEnds, start, 0, row);
    best[row] = Math.max(best[row - 1], prize + best[before[row]]);
  }
  const total = best[segments.length];
  if (total === Infinity) throw new InputError('The prizes are too large to add up.');
  const chosen: number[] = [];
  for (let row = segments.length; row > 0;) {
    const isKept = best[row] !== best[row - 1];
    if (isKept) chosen.push(byEnd[row - 1]);
    row = isKept ? before[row] : row - 1;
  }
  return { total, chosen: chosen.sort((a, b) => a - b) };
}
