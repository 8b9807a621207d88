import { InputError } from '../../input-error.ts';
import { MAX_SEGMENTS, TOO_MANY_SEGMENTS, type Segment } from '../segment.ts';

export interface Solution {
  /** Ascending. */
  cuts: number[];
  /** For each cut, the index of the segment whose end fixed it. No two of these touch. */
  witness: number[];
}

export function checkedEnds(segments: readonly Segment[]): Float64Array {
  if (!Array.isArray(segments as unknown)) throw new InputError('Expected a list of segments.');
  if (segments.length > MAX_SEGMENTS) throw new InputError(TOO_MANY_SEGMENTS);
  const ends = new Float64Array(segments.length);
  for (let index = 0; index < segments.length; index++) {
    const segment = segments[index];
    if (!Number.isSafeInteger(segment?.start) || !Number.isSafeInteger(segment.end)) {
      throw new InputError(`Segment ${index + 1} needs whole numbers as its start and end.`);
    }
    if (segment.end < segment.start) {
      throw new InputError(
        `Segment ${index + 1} ends at ${segment.end}, before its start at ${segment.start}.`,
      );
    }
    ends[index] = segment.end;
  }
  return ends;
}

/** The tuned path: the cuts of `sortThenSweep` and `sweepByEnd`, in O(n log n) and with no steps. */
export function fewestCuts(segments: readonly Segment[]): Solution {
  const ends = checkedEnds(segments);
  const byEnd = Array.from(segments.keys()).sort((a, b) => ends[a] - ends[b]);
  const solution: Solution = { cuts: [], witness: [] };
  let lastCut = -Infinity;
  for (const index of byEnd) {
    if (segments[index].start <= lastCut) continue;
    lastCut = ends[index];
    solution.cuts.push(lastCut);
    solution.witness.push(index);
  }
  return solution;
}

export const cutsNeeded = (segments: readonly Segment[]): number =>
  fewestCuts(segments).cuts.length;

export const witnessOf = (segments: readonly Segment[]): Segment[] =>
  fewestCuts(segments).witness.map((index) => segments[index]);
