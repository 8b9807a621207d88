import { expect, test } from 'vitest';
import { layerByFalling } from '../../../src/lib/layering/algorithms/layers.ts';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import { castOf, checkTheProof } from '../../../src/lib/layering/exercises/check-the-proof.ts';
import {
  FLAWS,
  PROPOSED_FORMS,
} from '../../../src/lib/layering/exercises/shared/proposed-forms.ts';
import { counterexample, whichHalf } from '../../../src/lib/layering/exercises/which-half.ts';
import { reachable, seeds } from './support.ts';

const table = tableOf(FULL);
const upTo = (length, patterns) =>
  length === 0
    ? [[]]
    : [[], ...upTo(length - 1, patterns).flatMap((rest) => patterns.map((p) => [p, ...rest]))];

// The pattern that is clear of the other two is the largest, the middle and the smallest number.
test.each([[[1, 3, 7]], [[1, 7, 8]], [[2, 1, 10]]])(
  'each proposed form fails just the halves that it is listed under, on %j',
  (patterns) => {
    const sequences = upTo(5, patterns);
    const stacks = sequences.map((sequence) => [...reachable(sequence, table).keys()].sort()[0]);
    for (const [flaw, forms] of Object.entries(PROPOSED_FORMS)) {
      for (const form of forms) {
        const written = sequences.map(form.of);
        const pairs = new Set(written.map((each, at) => `${each}/${stacks[at]}`)).size;
        const found = {
          splits: pairs > new Set(stacks).size,
          merges: pairs > new Set(written).size,
        };
        for (const [half, fails] of Object.entries(found)) {
          expect(fails, `${form.rule} ${half}`).toBe(flaw === half || flaw === 'both');
          const pair = counterexample(form, patterns, half);
          expect(Boolean(pair), `${form.rule} ${half}`).toBe(fails);
          if (!pair) continue;
          expect(reachable(pair[0], table).has(pair[1].join())).toBe(half === 'splits');
          expect(form.of(pair[0]) === form.of(pair[1])).toBe(half === 'merges');
        }
      }
    }
  },
);

test('a wrong choice of half is named, and shown a counterexample if it missed one', () => {
  const mistakes = new Set();
  for (const instance of seeds(15).map(whichHalf.generate)) {
    for (const guess of FLAWS) {
      const { right, mistake, message } = whichHalf.judge(instance, [], guess);
      expect(right).toBe(guess === instance.forms[0][0]);
      if (right) continue;
      mistakes.add(mistake);
      expect(message).toMatch(mistake.startsWith('missed') ? /fails: “/ : /holds/);
    }
  }
  expect(mistakes).toEqual(new Set(Object.keys(whichHalf.mistakes)));
});

test('what the proof and its faults say about the example is so', () => {
  for (const { example } of seeds(40).map(checkTheProof.generate)) {
    const { swapped, blocked, held } = castOf(example);
    const layers = layerByFalling(example, table);
    const levelOf = (pattern) => layers.findIndex((layer) => layer.includes(pattern));
    const before = (pattern) => example.slice(0, example.indexOf(pattern));
    const [x, y] = swapped;
    expect(before(y).at(-1)).toBe(x);
    expect(table[x]).toContain(y);
    expect(levelOf(x)).not.toBe(levelOf(y));
    expect(
      layerByFalling(
        example.map((p) => ({ [x]: y, [y]: x })[p] ?? p),
        table,
      ),
    ).toEqual(layers);
    const obstacles = before(blocked)
      .filter((p) => !table[blocked].includes(p))
      .map(levelOf);
    expect(levelOf(blocked)).toBe(Math.max(...obstacles) + 1);
    expect(levelOf(blocked)).toBeGreaterThan(Math.min(...obstacles) + 1);
    expect(table[held[0]]).toContain(held[1]);
    expect(before(held[0])).toContain(held[1]);
    expect(levelOf(held[0])).toBeGreaterThan(levelOf(held[1]));
  }
});
