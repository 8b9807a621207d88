import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutMany } from '../../../src/lib/cutting/algorithms/fast/cut-many.ts';
import { cutsByRule } from '../../../src/lib/cutting/algorithms/follow-rule.ts';
import { race, USUAL_RACE, wastedCuts } from '../../../src/lib/cutting/experiments/race.ts';
import { RULE_IDS, RULES } from '../../../src/lib/cutting/algorithms/rules.ts';
import { fromPairs, uncut } from '../../../src/lib/cutting/segment.ts';
import { fewestCuts } from '../../../src/lib/index.ts';
import { finish } from '../../../src/lib/trace.ts';
import { seeds, smallLevel } from './support.ts';

test('every rule clears the level, and earliest end is the sweep', async () => {
  await fc.assert(
    fc.property(smallLevel, (level) => {
      for (const rule of RULE_IDS) expect(uncut(level, cutsByRule(level, rule))).toEqual([]);
      expect(cutsByRule(level, 'ends-first')).toEqual(fewestCuts(level).cuts);
    }),
  );
});

test('the tuned path makes the same cuts in the same order, by every rule', async () => {
  const segment = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.nat(12));
  const shift = fc.constantFrom(0, Number.MAX_SAFE_INTEGER - 42, Number.MIN_SAFE_INTEGER + 30);
  await fc.assert(
    fc.property(fc.array(segment, { maxLength: 70, size: 'max' }), shift, (pairs, by) => {
      const level = pairs.map(([start, length]) => ({
        start: by + start,
        end: by + start + length,
      }));
      for (const rule of RULE_IDS) expect(cutMany(level, rule)).toEqual(cutsByRule(level, rule));
    }),
  );
});

test('ties go to the leftmost point, or to the segment listed first', () => {
  expect(cutsByRule(fromPairs([7, 9], [8, 9], [1, 4], [2, 5]), 'busiest')).toEqual([2, 8]);
  expect(cutsByRule(fromPairs([7, 9], [1, 3]), 'shortest')).toEqual([9, 3]);
  expect(cutsByRule(fromPairs([1, 9], [1, 3]), 'starts-first')).toEqual([9, 3]);
});

test('the race finds the known rates, and the smallest losses', () => {
  const { levels, tallies } = finish(race(USUAL_RACE));
  expect(levels).toBe(10_000);
  [0.09, 0.5, 0.62].forEach((known, at) => {
    const { rule, losses, lostBy, smallest } = tallies[at];
    expect(Math.abs(losses / levels - known)).toBeLessThan(0.015);
    expect(lostBy[0] + lostBy[1] + lostBy[2]).toBe(losses);
    expect(smallest).toHaveLength(RULES[rule].smallestLoss);
    expect(wastedCuts(smallest, rule)).toBeGreaterThan(0);
  });
  expect(tallies[3]).toEqual({ rule: 'ends-first', losses: 0, lostBy: [0, 0, 0] });
  // The lesson says that these two often lose by two cuts or more.
  for (const { lostBy } of tallies.slice(1, 3)) expect(lostBy[1] + lostBy[2]).toBeGreaterThan(1000);
});

test('the busiest point never loses with four segments', () => {
  // Only the order of the eight ends matters, so eight positions give every arrangement.
  const all = seeds(8).flatMap((end) => seeds(end + 1).map((start) => ({ start, end })));
  const anyLoses = (level, from) =>
    level.length === 4
      ? wastedCuts(level, 'busiest') > 0
      : all.slice(from).some((segment, at) => anyLoses([...level, segment], from + at));
  expect(anyLoses([], 0)).toBe(false);
});
