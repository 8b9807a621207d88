import type { Steps } from '../../trace.ts';
import type { Segment } from '../segment.ts';

export interface SweepStep {
  readonly label: 'begin' | 'insert' | 'place' | 'keep' | 'move-left' | 'record' | 'done';
  readonly sorted: readonly Segment[];
  /** The place in `sorted` of the segment in hand. When a cut is recorded, of the first one left. */
  readonly at: number;
  /** The cut that is being placed. */
  readonly cut?: number;
  readonly cuts: readonly number[];
  readonly comparisons: number;
}

type Label = SweepStep['label'];

export function* sortThenSweep(segments: readonly Segment[]): Steps<SweepStep, number[]> {
  const sorted: Segment[] = [];
  const cuts: number[] = [];
  let comparisons = 0;
  let shown = { sorted: [...sorted], cuts: [...cuts] };
  const snapshot = (label: Label, at: number, cut?: number): SweepStep => {
    if (label === 'insert') shown = { ...shown, sorted: [...sorted] };
    if (label === 'record') shown = { ...shown, cuts: [...cuts] };
    return { label, at, cut, comparisons, ...shown };
  };
  yield snapshot('begin', -1);
  for (const segment of segments) {
    let place = sorted.length;
    while (place > 0 && sorted[place - 1].start > segment.start) place--;
    comparisons += sorted.length - place + Math.min(place, 1);
    sorted.splice(place, 0, segment);
    yield snapshot('insert', place);
  }
  let next = 0;
  while (next < sorted.length) {
    let cut = sorted[next].end;
    yield snapshot('place', next, cut);
    next++;
    while (next < sorted.length && sorted[next].start <= cut) {
      comparisons += 2;
      if (sorted[next].end < cut) {
        cut = sorted[next].end;
        yield snapshot('move-left', next, cut);
      } else {
        // The cut already hits this one.
        yield snapshot('keep', next, cut);
      }
      next++;
    }
    if (next < sorted.length) comparisons++;
    cuts.push(cut);
    yield snapshot('record', next);
  }
  yield snapshot('done', -1);
  return cuts;
}
