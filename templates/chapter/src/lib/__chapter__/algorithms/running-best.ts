import { finish, type Steps } from '../../trace.ts';
import type { Peaks } from '../peaks.ts';

export interface BestStep {
  readonly label: 'start' | 'compare' | 'keep' | 'done';
  readonly peaks: Peaks;
  readonly best: number;
  /** The place of the peak in hand, or -1. */
  readonly at: number;
}

export function* runningBest(peaks: Peaks): Steps<BestStep, number> {
  let best = 0;
  const snapshot = (label: BestStep['label'], at = -1): BestStep => ({ label, peaks, best, at });
  yield snapshot('start');
  for (let at = 0; at < peaks.length; at++) {
    yield snapshot('compare', at);
    if (peaks[at] > best) {
      best = peaks[at];
      yield snapshot('keep', at);
    }
  }
  yield snapshot('done');
  return best;
}

export const highest = (peaks: Peaks): number => finish(runningBest(peaks));
