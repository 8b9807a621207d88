import { createRandom } from '../../random.ts';
import type { Segment } from '../segment.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';

export const ORDERS = ['shuffled', 'sorted', 'backwards'] as const;
export type Order = (typeof ORDERS)[number];

/** The chart and the lesson's prose count on the same segments. */
export const CHART_SEED = 1;

/** A count for each number that the segments can be sorted by. */
type ByKey = Readonly<Record<keyof Segment, number>>;

export interface Comparisons {
  readonly size: number;
  readonly insertion: ByKey;
  readonly merge: ByKey;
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

/** Each number is compared with those that it climbs past, and with the one that stops it. */
function insertionComparisons(numbers: readonly number[]): number {
  const sorted: number[] = [];
  let comparisons = 0;
  for (const number of numbers) {
    let place = sorted.length;
    while (place > 0 && sorted[place - 1] > number) place--;
    comparisons += sorted.length - place + Math.min(place, 1);
    sorted.splice(place, 0, number);
  }
  return comparisons;
}

/** Both sorts by both keys, each with the sweep that follows it. */
export function countComparisons(size: number, order: Order, seed: number): Comparisons {
  const segments = longLevel(size, seed);
  if (order !== 'shuffled') segments.sort((a, b) => a.start - b.start);
  if (order === 'backwards') segments.reverse();
  // By start, a segment that opens a cut costs one comparison (the first costs none), and any
  // other costs two. By end, each segment's start is compared with the last cut.
  const sweep = { start: Math.max(0, 2 * size - cutsNeeded(segments) - 1), end: size };
  const withSort = (sort: (numbers: readonly number[]) => number): ByKey => ({
    start: sort(segments.map(({ start }) => start)) + sweep.start,
    end: sort(segments.map(({ end }) => end)) + sweep.end,
  });
  return {
    size,
    insertion: withSort(insertionComparisons),
    merge: withSort((numbers) => mergeSort(numbers).comparisons),
  };
}
