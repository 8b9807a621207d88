import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  countComparisons,
  longLevel,
  mergeSort,
} from '../../../src/lib/cutting/experiments/comparisons.ts';
import { cutsByRule, followRule } from '../../../src/lib/cutting/algorithms/follow-rule.ts';
import { FIRST_LEVEL, TRAP_LEVEL } from '../../../src/lib/cutting/examples/levels.ts';
import { narrateByEnd } from '../../../src/lib/cutting/narrate/by-end.ts';
import { narrateRule } from '../../../src/lib/cutting/narrate/rule.ts';
import { narrateSweep } from '../../../src/lib/cutting/narrate/sweep.ts';
import { wastedCuts } from '../../../src/lib/cutting/experiments/race.ts';
import { waysToCut } from '../../../src/lib/cutting/experiments/ways-to-cut.ts';
import { RULE_IDS, RULES } from '../../../src/lib/cutting/algorithms/rules.ts';
import { firstToEnd, fromPairs } from '../../../src/lib/cutting/segment.ts';
import { sortThenSweep } from '../../../src/lib/cutting/algorithms/sort-then-sweep.ts';
import { sweepByEnd } from '../../../src/lib/cutting/algorithms/sweep-by-end.ts';
import { fewestCuts } from '../../../src/lib/index.ts';
import { record } from '../../../src/lib/trace.ts';
import { seeds, smallLevel } from './support.ts';

test('the opening level has every step that the prose points at', () => {
  const sentences = record(sortThenSweep(FIRST_LEVEL)).steps.map(narrateSweep);
  expect(sentences).toContain(
    '3–6 ends before the cut and would be missed, so the cut moves left to 6.',
  );
  expect(record(sweepByEnd(FIRST_LEVEL)).steps.map(({ label }) => label)).toContain('skip');
  expect(wastedCuts(FIRST_LEVEL, 'busiest')).toBe(0);
});

test.each(RULE_IDS.slice(0, 3))('%s sails past the first end, and wastes one cut', (rule) => {
  expect(cutsByRule(TRAP_LEVEL, rule)[0]).toBeGreaterThan(firstToEnd(TRAP_LEVEL).end);
  expect(wastedCuts(TRAP_LEVEL, rule)).toBe(1);
});

test('the ways to cut, which the lesson prints, match a count of every set of points', () => {
  const sizes = seeds(2 ** 10).map((set) => set.toString(2).replaceAll('0', '').length);
  for (const cuts of seeds(11)) {
    expect(waysToCut(10, cuts)).toBe(sizes.filter((size) => size === cuts).length);
  }
  expect([waysToCut(28, 4), waysToCut(100, 10)]).toEqual([20_475, 17_310_309_456_440]);
});

test('the exit question in the teaching plan has the answer given', () => {
  const level = fromPairs([1, 4], [2, 9], [5, 7], [6, 12], [10, 11]);
  expect(fewestCuts(level)).toEqual({ cuts: [4, 7, 11], witness: [0, 2, 4] });
});

test('the gap in cost comes from the sort, and not from the key', () => {
  for (const size of [100, 500]) {
    const { insertion, merge } = countComparisons(size, 'shuffled', 1);
    const gap = insertion.end - merge.end;
    for (const { start, end } of [insertion, merge]) {
      expect(Math.abs(start - end)).toBeLessThan(gap / 20);
    }
  }
});

test('the chart counts what the stepping figure counts', () => {
  for (const size of [0, 1, 2, 7, 60]) {
    const { comparisons } = record(sortThenSweep(longLevel(size, 1))).steps.at(-1);
    expect(countComparisons(size, 'shuffled', 1).insertion.start).toBe(comparisons);
  }
});

test.each(['start', 'end'])('comparisons by %s grow as the lesson says', (key) => {
  const [small, large] = [50, 500].map((size) => countComparisons(size, 'shuffled', 1));
  expect(large.insertion[key] / small.insertion[key]).toBeGreaterThan(70);
  expect(large.merge[key] / small.merge[key]).toBeLessThan(17);
  expect(large.insertion[key] / (500 ** 2 / 4)).toBeCloseTo(1, 0);
  const inOrder = countComparisons(500, 'sorted', 1);
  expect(inOrder.insertion[key]).toBeLessThan(inOrder.merge[key]);
  expect(Math.ceil(Math.log2(1_000_000))).toBe(20);
  expect(mergeSort([3, 1, 4, 2])).toEqual({ sorted: [1, 2, 3, 4], comparisons: 5 });
});

test('every step of every level has a whole sentence', async () => {
  await fc.assert(
    fc.property(smallLevel, fc.constantFrom(...RULE_IDS), (level, rule) => {
      const best = fewestCuts(level).cuts;
      const sentences = [
        ...record(sortThenSweep(level)).steps.map(narrateSweep),
        ...record(sweepByEnd(level)).steps.map(narrateByEnd),
        ...record(followRule(level, RULES[rule])).steps.map((step) =>
          narrateRule(step, rule, best),
        ),
      ];
      expect(sentences.join(' ')).not.toMatch(/undefined|NaN/);
    }),
  );
});
