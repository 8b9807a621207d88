import { InputError } from '../../input-error.ts';
import type { Steps } from '../../trace.ts';
import { firstToEnd, hits, nameOf, uncut, type Segment } from '../segment.ts';

export interface OwnCut {
  /** Stays the same as the cut moves. */
  readonly id: number;
  readonly at: number;
}

export interface SlideStep {
  readonly label: 'begin' | 'find' | 'slide' | 'drop' | 'done';
  /** Already on the greedy cuts. */
  readonly settled: readonly OwnCut[];
  readonly loose: readonly OwnCut[];
  readonly first?: Segment;
  /** The cut in hand, where it stood before this step. */
  readonly cut?: OwnCut;
}

export function checkClears(segments: readonly Segment[], cuts: readonly number[]): void {
  const [missed] = uncut(segments, cuts);
  if (missed)
    throw new InputError(`These cuts miss ${nameOf(missed)}. They must hit every segment.`);
}

/** The exchange argument: turns any cuts that hit every segment into the greedy ones. */
export function* slideCuts(
  segments: readonly Segment[],
  cuts: readonly number[],
): Steps<SlideStep, number[]> {
  checkClears(segments, cuts);
  let loose = cuts.map((at, id) => ({ id, at }));
  let settled: OwnCut[] = [];
  let remaining = segments;
  yield { label: 'begin', settled, loose };
  while (remaining.length > 0) {
    const first = firstToEnd(remaining);
    const [cut] = loose.filter(({ at }) => hits(at, first)).sort((a, b) => b.at - a.at);
    yield { label: 'find', settled, loose, first, cut };
    loose = loose.filter((other) => other !== cut);
    settled = [...settled, { ...cut, at: first.end }];
    yield { label: 'slide', settled, loose, first, cut };
    remaining = uncut(remaining, [first.end]);
    for (const spare of loose.filter(({ at }) => at <= first.end || remaining.length === 0)) {
      loose = loose.filter((other) => other !== spare);
      yield { label: 'drop', settled, loose, cut: spare };
    }
  }
  yield { label: 'done', settled, loose };
  return settled.map(({ at }) => at);
}
