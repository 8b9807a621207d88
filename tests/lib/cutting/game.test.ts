import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crowdAt } from '../../../src/lib/cutting/algorithms/crowds.ts';
import { findFatalCut } from '../../../src/lib/cutting/algorithms/fatal-cut.ts';
import { cutsNeeded, fewestCuts } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { cuttingGame } from '../../../src/lib/cutting/game.ts';
import { FIRST_LEVEL } from '../../../src/lib/cutting/examples/levels.ts';
import { leftmostCuts } from '../../../src/lib/cutting/algorithms/other-answers.ts';
import { formatSegments, fromPairs, uncut } from '../../../src/lib/cutting/segment.ts';
import { InputError } from '../../../src/lib/input-error.ts';
import { fewestByBruteForce, seeds, smallLevel } from './support.ts';

const { generate, status, hint } = cuttingGame;

describe.each(seeds(cuttingGame.levels.length))('level %i', (number) => {
  const levels = seeds(50).map((seed) => generate(number, seed));

  test('fifty deals differ, keep to the ruler, and are won by any best cuts in any order', () => {
    expect(new Set(levels.map((level) => formatSegments(level))).size).toBe(50);
    for (const level of levels) {
      for (const { start, end } of level) {
        expect(start >= 1 && start <= 20 && end - start >= 1 && end - start <= 8).toBe(true);
      }
      expect(cutsNeeded(level)).toBeGreaterThan(2);
      expect(status(level, []).outcome).toBe('playing');
      expect(status(level, fewestCuts(level).cuts).outcome).toBe('won');
      expect(status(level, leftmostCuts(level).reverse()).outcome).toBe('won');
    }
  });

  test('the tempting cut always loses from the third level on, and not before', () => {
    for (const level of levels) {
      const most = Math.max(...seeds(29).map((point) => crowdAt(level, point)));
      const tempting = seeds(29).filter((point) => crowdAt(level, point) === most);
      const loses = (cut) => cutsNeeded(uncut(level, [cut])) === cutsNeeded(level);
      expect(tempting.every(loses)).toBe(number >= 2);
    }
  });
});

test('levels grow, and a seed always deals the same one', () => {
  expect(seeds(5).map((number) => generate(number, 1).length)).toEqual([6, 7, 8, 10, 12]);
  expect(formatSegments(generate(2, 7)).replaceAll('\n', ', ')).toMatchInlineSnapshot(
    `"13 14, 16 21, 6 7, 3 9, 4 12, 5 12, 9 15, 9 14"`,
  );
});

test('for 1–5 and 3–8, any cut from 3 to 5 wins', () => {
  const wins = (cut) => status(fromPairs([1, 5], [3, 8]), [cut]).outcome === 'won';
  expect(seeds(10).filter(wins)).toEqual([3, 4, 5]);
});

test('the fatal cut is the first after which brute force finds no win', async () => {
  const someCuts = fc.array(fc.integer({ min: -4, max: 14 }), { maxLength: 4 });
  await fc.assert(
    fc.property(smallLevel, someCuts, (level, cuts) => {
      const allowed = fewestByBruteForce(level);
      const first = cuts.findIndex(
        (_, at) => at + 1 + fewestByBruteForce(uncut(level, cuts.slice(0, at + 1))) > allowed,
      );
      expect(findFatalCut(level, cuts)?.index ?? -1).toBe(first);
    }),
  );
});

test('a loss names the fatal cut, but only once the cuts run out', () => {
  expect(status(FIRST_LEVEL, [6, 10]).outcome).toBe('playing');
  expect(hint(FIRST_LEVEL, [6, 10])).toContain('after cut 2, at 10');
  expect(hint(FIRST_LEVEL, [6])).toContain('11–13 ends before the rest');
  expect(status(FIRST_LEVEL, [6, 10, 12]).message).toContain('Cut 2, at 10, lost the level');
  expect(() => status(FIRST_LEVEL, [1, 2, 3, 4])).toThrow(InputError);
});
