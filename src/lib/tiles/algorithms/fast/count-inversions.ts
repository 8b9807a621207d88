import { InputError } from '../../../input-error.ts';

export interface MergeCounts {
  readonly inversions: number;
  readonly comparisons: number;
}

/** What `mergeSort` counts, with no steps. The calls go only log n deep. */
export function countByMerging(values: readonly number[]): MergeCounts {
  let [inversions, comparisons] = [0, 0];
  // The two lists start equal, and take turns to hold the sorted halves.
  function sortInto(merged: Float64Array, halves: Float64Array, from: number, to: number): void {
    if (to - from < 2) return;
    const middle = from + Math.floor((to - from) / 2);
    sortInto(halves, merged, from, middle);
    sortInto(halves, merged, middle, to);
    let [left, right, place] = [from, middle, from];
    while (left < middle && right < to) {
      comparisons++;
      if (halves[left] <= halves[right]) merged[place++] = halves[left++];
      else {
        merged[place++] = halves[right++];
        inversions += middle - left;
      }
    }
    while (left < middle) merged[place++] = halves[left++];
    while (right < to) merged[place++] = halves[right++];
  }
  sortInto(Float64Array.from(values), Float64Array.from(values), 0, values.length);
  return { inversions, comparisons };
}

/** The number of pairs i < j with values[i] > values[j]. */
export function countInversions(values: readonly number[]): number {
  if (!Array.isArray(values)) throw new InputError('Expected a list of numbers.');
  const bad = values.findIndex((value) => typeof value !== 'number' || Number.isNaN(value));
  if (bad >= 0) throw new InputError(`The item at index ${bad} is not a number.`);
  return countByMerging(values).inversions;
}
