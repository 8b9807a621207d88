import { cutsNeeded, witnessOf } from './fewest-cuts.ts';
import { uncut, type Segment } from '../segment.ts';

export interface FatalCut {
  readonly index: number;
  /** Left after that cut. No two touch, and they outnumber the cuts that were left. */
  readonly stranded: readonly Segment[];
}

/** The first cut after which the level could no longer be cleared with the fewest cuts. */
export function findFatalCut(
  segments: readonly Segment[],
  cuts: readonly number[],
): FatalCut | undefined {
  const allowed = cutsNeeded(segments);
  let left = segments;
  for (const [index, cut] of cuts.entries()) {
    left = uncut(left, [cut]);
    const stranded = witnessOf(left);
    if (index + 1 + stranded.length > allowed) return { index, stranded };
  }
  return undefined;
}
