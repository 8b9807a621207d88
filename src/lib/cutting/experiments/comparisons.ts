import { createRandom } from '../../random.ts';
import type { Segment } from '../segment.ts';
import { sortThenSweep } from '../algorithms/sort-then-sweep.ts';

export const ORDERS = ['shuffled', 'sorted', 'backwards'] as const;
export type Order = (typeof ORDERS)[number];

/** The chart and the lesson's prose count on the same segments. */
export const CHART_SEED = 1;

export interface Comparisons {
  readonly size: number;
  readonly byStart: number;
  readonly byEnd: number;
}

/** The ruler grows with the number of segments, so that they stay as crowded as in the game. */
export function longLevel(size: number, seed: number): Segment[] {
  const random = createRandom(seed);
  return Array.from({ length: size }, () => {
    const start = random.int(1, 2 * size);
    return { start, end: start + random.int(1, 8) };
  });
}

/** Counted on a sort of our own, because each browser's built-in one compares differently. */
export function mergeSort(numbers: readonly number[]): { sorted: number[]; comparisons: number } {
  if (numbers.length < 2) return { sorted: [...numbers], comparisons: 0 };
  const half = numbers.length >> 1;
  const [left, right] = [mergeSort(numbers.slice(0, half)), mergeSort(numbers.slice(half))];
  const merged: number[] = [];
  let [l, r] = [0, 0];
  while (l < left.sorted.length && r < right.sorted.length) {
    merged.push(left.sorted[l] <= right.sorted[r] ? left.sorted[l++] : right.sorted[r++]);
  }
  return {
    sorted: merged.concat(left.sorted.slice(l), right.sorted.slice(r)),
    comparisons: left.comparisons + right.comparisons + merged.length,
  };
}

export function countComparisons(size: number, order: Order, seed: number): Comparisons {
  const segments = longLevel(size, seed);
  if (order !== 'shuffled') segments.sort((a, b) => a.start - b.start);
  if (order === 'backwards') segments.reverse();
  let byStart = 0;
  for (const step of sortThenSweep(segments)) byStart = step.comparisons;
  // After sorting by end, the sweep compares each segment's start with the last cut.
  const byEnd = mergeSort(segments.map(({ end }) => end)).comparisons + size;
  return { size, byStart, byEnd };
}
