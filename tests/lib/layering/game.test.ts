import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { EASY_TO_SEE } from '../../../src/lib/layering/examples/deal.ts';
import { tableOf } from '../../../src/lib/layering/deck.ts';
import { advise } from '../../../src/lib/layering/algorithms/advice.ts';
import { rules } from '../../../src/lib/layering/game.ts';
import { onTopAccepts } from '../../../src/lib/layering/algorithms/on-top.ts';
import { showing } from '../../../src/lib/layering/picture.ts';
import { reachable, seeds } from './support.ts';

const puzzle = { deck: 7, target: [3, 1, 2] };

test.each([...rules.levels.entries()])('level %i, %s, is fair and varies', (level) => {
  const puzzles = seeds(30).map((seed) => rules.generate(level, seed));
  expect(new Set(puzzles.map(({ target }) => target.join())).size).toBeGreaterThan(12);
  for (const each of puzzles) {
    const { deck, target } = each;
    expect(v.is(rules.puzzle, each)).toBe(true);
    expect(target.every((pattern) => showing(deck, target, pattern) >= EASY_TO_SEE)).toBe(true);
    expect(rules.status(each, []).outcome).toBe('playing');
    expect(rules.status(each, target).outcome).toBe('won');
  }
});

test('a seed always gives the same puzzle', () => {
  expect([0, 5, 10].map((level) => rules.generate(level, 1).target.join(' ')))
    .toMatchInlineSnapshot(`
    [
      "5 6 2",
      "4 3 5 7 0 2",
      "2 9 5 1 8 7 11",
    ]
  `);
});

test('on the trio level layer-on-top rejects a winning order that has no repeat', () => {
  for (const seed of seeds(20)) {
    const trio = rules.generate(5, seed);
    const table = tableOf(trio.deck);
    const orders = [...reachable(trio.target, table).values()];
    const wronged = orders.find((order) => !onTopAccepts(order, trio.target, table));
    expect(rules.status(trio, wronged).outcome).toBe('won');
  }
});

test.each([
  [[3, 1, 2], 'won', /the same sequence/],
  [[3, 2, 1], 'won', /another sequence.*target was 3, 1, 2/],
  [[1, 3, 1, 2], 'won', /another sequence.*covered up/],
  [[1, 3, 2], 'playing', /Not the same yet/],
  [Array(24).fill(0), 'lost', /holds 24/],
])('%j is %s', (moves, outcome, message) => {
  expect(rules.status(puzzle, moves)).toEqual({ outcome, message: expect.stringMatching(message) });
});

test('hints name what is wrong', () => {
  expect(rules.hint(puzzle, [])).toMatch(/Diamond 3, so it can go down next/);
  expect(rules.hint(puzzle, [3, 0, 1])).toBe('Lattice 0 is not in the target. Undo 2 picks.');
  expect(rules.hint(puzzle, [1])).toBe('Diamond 3 belongs under Star 1. Undo 1 pick.');
});

test('following the hints wins from any position', () =>
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(9), { maxLength: 24 }), (seed, start) => {
      const dealt = rules.generate(7, seed);
      let moves = start;
      for (let turn = 0; turn <= dealt.target.length; turn++) {
        const { keep, next } = advise(dealt, moves);
        moves = [...moves.slice(0, keep), ...(next === undefined ? [] : [next])];
      }
      expect(rules.status(dealt, moves).outcome).toBe('won');
    }),
    { numRuns: 40 },
  ));

test('a linked puzzle or move that does not fit is refused', () => {
  for (const target of [[], [7], [1, 1]])
    expect(v.is(rules.puzzle, { deck: 7, target })).toBe(false);
  expect(v.is(rules.puzzle, { deck: ['f'], target: [0] })).toBe(false);
  expect(() => rules.status(puzzle, [9])).toThrow(InputError);
});
