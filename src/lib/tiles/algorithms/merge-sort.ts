import type { Steps } from '../../trace.ts';
import type { Row } from './inversions.ts';

/** The places from `from` up to, but not including, `to`. The right half starts at `middle`. */
export interface Span {
  readonly from: number;
  readonly middle: number;
  readonly to: number;
}

export interface MergeStep extends Span {
  readonly label: 'split' | 'merge' | 'left' | 'right' | 'rest' | 'done';
  /** As it was when this merge began. */
  readonly row: Row;
  /** The calls that have not returned, the outermost first. */
  readonly open: readonly Span[];
  readonly merged: Row;
  /** The strips of the left half that the latest strip has just passed. */
  readonly passed: Row;
  readonly inversions: number;
  readonly comparisons: number;
}

/** Returns the sorted row. The steps also count the inversions that the merges remove. */
export function* mergeSort(strips: Row): Steps<MergeStep, Row> {
  let [row, inversions, comparisons] = [strips, 0, 0];

  function* sort(from: number, to: number, callers: readonly Span[]): Steps<MergeStep, void> {
    if (to - from < 2) return;
    const span = { from, middle: from + Math.floor((to - from) / 2), to };
    const open = [...callers, span];
    let merged: Row = [];
    const snapshot = (label: MergeStep['label'], passed: Row = []): MergeStep => ({
      label,
      ...span,
      row,
      open,
      merged,
      passed,
      inversions,
      comparisons,
    });
    yield snapshot('split');
    yield* sort(from, span.middle, open);
    yield* sort(span.middle, to, open);
    yield snapshot('merge');
    let [left, right] = [from, span.middle];
    while (left < span.middle && right < to) {
      comparisons++;
      if (row[left] <= row[right]) {
        merged = [...merged, row[left++]];
        yield snapshot('left');
      } else {
        merged = [...merged, row[right++]];
        inversions += span.middle - left;
        yield snapshot('right', row.slice(left, span.middle));
      }
    }
    merged = [...merged, ...row.slice(left, span.middle), ...row.slice(right, to)];
    yield snapshot('rest');
    row = [...row.slice(0, from), ...merged, ...row.slice(to)];
    merged = [];
    yield snapshot('done');
  }

  yield* sort(0, row.length, []);
  return row;
}
