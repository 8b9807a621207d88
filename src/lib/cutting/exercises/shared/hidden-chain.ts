// A chain is segments that do not touch, from left to right. Every decoy touches two neighbours
// in it, so the chain is the only largest set of segments that do not touch.
import type { Random } from '../../../random.ts';
import type { Segment } from '../../segment.ts';

/** `gaps` holds how many points are free before each segment, from point 0, and `sizes` its points. */
export function chainOf(gaps: readonly number[], sizes: readonly number[]): Segment[] {
  let end = -1;
  return gaps.map((gap, place) => {
    const start = end + 1 + gap;
    end = start + sizes[place] - 1;
    return { start, end };
  });
}

/** It starts in the gap before the chain's segment at `place`, and reaches the next one. */
export function earlyDecoy(random: Random, chain: readonly Segment[], place: number): Segment {
  const earliest = place > 0 ? chain[place - 1].end + 1 : 0;
  return {
    start: random.int(earliest, chain[place].start - 1),
    end: chain[place + 1].start + random.int(0, 1),
  };
}

/** It goes `depth` points past the nearest tips of the segment at `place` and the next one. */
export const shortDecoy = (chain: readonly Segment[], place: number, depth = [0, 0]): Segment => ({
  start: chain[place].end - depth[0],
  end: chain[place + 1].start + depth[1],
});
