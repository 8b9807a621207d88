import { finish, type Steps } from '../../trace.ts';
import { countBefore, sortedByEnd, totalOf, type Prized, type PrizeLevel } from '../prizes.ts';

export interface TableStep {
  readonly label: 'begin' | 'compare' | 'fill' | 'back' | 'keep' | 'leave' | 'done';
  readonly sorted: PrizeLevel;
  /** `best[i]` is the largest total from the first i segments. */
  readonly best: readonly number[];
  /** The row of the table, which is also the segment's number, from 1. */
  readonly row?: number;
  /** The row that is left if that segment is kept. */
  readonly before?: number;
  readonly kept: PrizeLevel;
}

/** Returns the segments to keep, from the last to the first. */
export function* prizeTable(level: PrizeLevel): Steps<TableStep, Prized[]> {
  const sorted = sortedByEnd(level);
  let best = [0];
  let kept: Prized[] = [];
  const snapshot = (label: TableStep['label'], row?: number, before?: number): TableStep => ({
    label,
    sorted,
    best,
    row,
    before,
    kept,
  });
  yield snapshot('begin');
  for (let row = 1; row <= sorted.length; row++) {
    const before = countBefore(sorted, sorted[row - 1]);
    yield snapshot('compare', row, before);
    best = [...best, Math.max(best[row - 1], sorted[row - 1].prize + best[before])];
    yield snapshot('fill', row, before);
  }
  yield snapshot('back', sorted.length);
  for (let row = sorted.length; row > 0;) {
    if (best[row] === best[row - 1]) {
      yield snapshot('leave', row--);
      continue;
    }
    const before = countBefore(sorted, sorted[row - 1]);
    kept = [...kept, sorted[row - 1]];
    yield snapshot('keep', row, before);
    row = before;
  }
  yield snapshot('done');
  return kept;
}

export const bestChoice = (level: PrizeLevel): Prized[] => finish(prizeTable(level));

export const bestTotal = (level: PrizeLevel): number => totalOf(bestChoice(level));

export const tableOf = (level: PrizeLevel): readonly number[] =>
  [...prizeTable(level)].reverse()[0].best;
