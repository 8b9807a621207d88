import { withoutAt } from '../../../lists.ts';
import { createRandom } from '../../../random.ts';
import { randomLevel } from '../../examples/levels.ts';
import type { Level } from '../../level.ts';
import { fromPairs } from '../../segment.ts';

const FIXED: readonly Level[] = [
  fromPairs([3, 7]),
  fromPairs([1, 5], [3, 8]),
  fromPairs([1, 9], [4, 6]),
  fromPairs([5, 8], [1, 3]),
  fromPairs([1, 3], [3, 5]),
  fromPairs([1, 2], [3, 4]),
  fromPairs([4, 4], [4, 4], [2, 4]),
  fromPairs([9, 10], [1, 2], [2, 11]),
  fromPairs([-6, -3], [-4, 0], [0, 0], [-1, 2]),
  fromPairs([1, 3], [2, 6], [3, 6], [6, 9], [6, 10], [9, 11]),
  [],
];

export const ADDED_CASES: readonly Level[] = [
  // The cut must move left twice, and must not move back.
  fromPairs([1, 9], [2, 6], [3, 4]),
  fromPairs([1, 9], [2, 4], [3, 8], [4, 6]),
  // Far from zero, on each side.
  fromPairs([-1206, -1201], [-1203, -1200]),
  fromPairs([998, 1003], [995, 999], [1001, 1004], [1000, 1002]),
  // Only a full sort will do.
  fromPairs([6, 10], [1, 3], [3, 5], [4, 7], [2, 5]),
];

export function programCases(seed: number): Level[] {
  const random = createRandom(seed);
  return [...FIXED, ...Array.from({ length: 15 }, (_, at) => randomLevel(random, 4 + at))];
}

export function* smallerLevels(level: Level): Generator<Level, void, void> {
  for (const index of level.keys()) yield withoutAt(level, index);
  const offset = Math.min(...level.map(({ start }) => start)) - 1;
  if (level.length > 0 && offset > 0) {
    yield level.map(({ start, end }) => ({ start: start - offset, end: end - offset }));
  }
}

/** Segments that touch only in pairs, so that there are many cuts, in no order. */
export function levelOfPairs(size: number): Level {
  const starts = Array.from({ length: size }, (_, at) => 3 * at - 2 * (at % 2));
  return createRandom(size)
    .shuffled(starts)
    .map((start) => ({ start, end: start + 2 }));
}
