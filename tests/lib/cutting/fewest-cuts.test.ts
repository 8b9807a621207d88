import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPairs, touch, uncut } from '../../../src/lib/cutting/segment.ts';
import { sortThenSweep } from '../../../src/lib/cutting/algorithms/sort-then-sweep.ts';
import { sweepByEnd } from '../../../src/lib/cutting/algorithms/sweep-by-end.ts';
import { fewestCuts, InputError } from '../../../src/lib/index.ts';
import { finish, record } from '../../../src/lib/trace.ts';
import { fewestByBruteForce, seeds, smallLevel } from './support.ts';

test('hits every segment with as few cuts as brute force, and proves it', async () => {
  await fc.assert(
    fc.property(smallLevel, (segments) => {
      const { cuts, witness } = fewestCuts(Object.freeze(segments.map(Object.freeze)));
      expect(uncut(segments, cuts)).toEqual([]);
      expect(cuts).toHaveLength(fewestByBruteForce(segments));
      expect(cuts).toEqual(cuts.toSorted((a, b) => a - b));
      expect(witness.map((index) => segments[index].end)).toEqual(cuts);
      for (const a of witness) {
        expect(witness.filter((b) => touch(segments[a], segments[b]))).toEqual([a]);
      }
    }),
  );
});

test('both stepping versions give the same cuts as the tuned one', async () => {
  await fc.assert(
    fc.property(smallLevel, (segments) => {
      const { cuts } = fewestCuts(segments);
      expect(finish(sortThenSweep(segments))).toEqual(cuts);
      expect(finish(sweepByEnd(segments))).toEqual(cuts);
    }),
  );
});

test('the sweep inserts, places, moves left and records', () => {
  const { steps } = record(sortThenSweep(fromPairs([4, 6], [1, 9], [5, 8], [7, 9])));
  expect(steps.map(({ label, cut }) => (cut ? `${label} ${cut}` : label)).join(', ')).toBe(
    'begin, insert, insert, insert, insert, place 9, move-left 6, keep 6, record, place 9, record, done',
  );
  expect(steps[2].sorted).toEqual(fromPairs([1, 9], [4, 6]));
  expect(steps[7].cuts).toEqual([]);
  expect(steps.at(-1).comparisons).toBe(3 + 5);
});

test('takes a million segments, and names the limit past that', () => {
  const segments = seeds(1_000_000).map((at) => ({ start: -at - 1, end: -at }));
  expect(fewestCuts(segments).cuts).toHaveLength(500_000);
  expect(() => fewestCuts([...segments, segments[0]])).toThrow('1,000,000');
});

test.each([
  [[{ start: 5, end: 2 }], 'Segment 1 ends at 2, before its start at 5'],
  [
    [
      { start: 1, end: 2 },
      { start: 1.5, end: 2 },
    ],
    'Segment 2 needs whole numbers',
  ],
  [[{ start: 1, end: Infinity }], 'whole numbers'],
  [[null], 'whole numbers'],
  ['3 7', 'list of segments'],
])('refuses %j', (segments, message) => {
  expect(() => fewestCuts(segments)).toThrow(InputError);
  expect(() => fewestCuts(segments)).toThrow(message);
});
