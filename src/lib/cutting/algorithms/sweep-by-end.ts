import type { Steps } from '../../trace.ts';
import type { Segment } from '../segment.ts';

export interface ByEndStep {
  readonly label: 'begin' | 'sort' | 'cut' | 'skip' | 'done';
  readonly order: readonly Segment[];
  readonly segment?: Segment;
  readonly cuts: readonly number[];
}

export function* sweepByEnd(segments: readonly Segment[]): Steps<ByEndStep, number[]> {
  const cuts: number[] = [];
  let shown = { order: segments, cuts: [...cuts] };
  yield { label: 'begin', ...shown };
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  shown = { ...shown, order: sorted };
  yield { label: 'sort', ...shown };
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
      shown = { ...shown, cuts: [...cuts] };
      yield { label: 'cut', segment, ...shown };
    } else {
      // The last cut already hits this one.
      yield { label: 'skip', segment, ...shown };
    }
  }
  yield { label: 'done', ...shown };
  return cuts;
}
