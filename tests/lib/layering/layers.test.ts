import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, layerByFalling, layerOnTop, sameStack } from '../../../src/lib/index.ts';
import { fall } from '../../../src/lib/layering/algorithms/falling.ts';
import { onTopAccepts, stackOnTop } from '../../../src/lib/layering/algorithms/on-top.ts';
import { layersOf } from '../../../src/lib/layering/algorithms/steps.ts';
import { record } from '../../../src/lib/trace.ts';
import { cases, CLASSIC_TABLE, reachable, seeds } from './support.ts';

const forAll = (check) => fc.assert(fc.property(cases, check), { numRuns: 500 });

describe('layerOnTop', () => {
  test('tells 1 1 2 from 1 2 1', () => {
    expect(layerOnTop([1, 1, 2], CLASSIC_TABLE)).toEqual([[1], [1, 2]]);
    expect(layerOnTop([1, 2, 1], CLASSIC_TABLE)).toEqual([[1, 2], [1]]);
  });

  test('errs on a trio without a repeat', () => {
    expect(onTopAccepts([1, 2, 3], [1, 3, 2], [[], [3], [3], [1, 2]])).toBe(false);
  });

  test('never accepts a wrong stack', () =>
    forAll(({ table, a, b }) => !onTopAccepts(a, b, table) || reachable(a, table).has(b.join())));

  test('rejects a stack that is only the start of the other', () => {
    expect(onTopAccepts([0], [0, 3], CLASSIC_TABLE)).toBe(false);
    expect(onTopAccepts([0, 3], [0], CLASSIC_TABLE)).toBe(false);
  });
});

describe('layerByFalling', () => {
  test.each([
    ['badacb', 'b ad a bc'],
    ['baadbabcca', 'b ad a b a bc c a'],
  ])('layers %s as %s', (word, layers) => {
    const read = (letters) => [...letters].map((letter) => 'abcd'.indexOf(letter));
    expect(layerByFalling(read(word), [[3], [2], [1], [0]])).toEqual(layers.split(' ').map(read));
  });

  test('gives the same layers exactly when swaps lead from one sequence to the other', () =>
    forAll(({ table, a, b }) => {
      const same = layerByFalling(a, table).join('|') === layerByFalling(b, table).join('|');
      expect(same).toBe(reachable(a, table).has(b.join()));
    }));

  test('takes a long sequence', () => {
    const sequence = seeds(300_000).map((at) => (at < 150_000 ? 1 : 2));
    expect(layerByFalling(sequence, CLASSIC_TABLE)).toHaveLength(150_000);
  });
});

test('sameStack agrees with a search over swaps', () =>
  forAll(({ table, a, b }) => sameStack(a, b, table) === reachable(a, table).has(b.join())));

test.each([
  [stackOnTop, layerOnTop],
  [fall, layerByFalling],
])('the steps of %o end in the layers that the library gives', (algorithm, layer) =>
  forAll(({ table, a }) => {
    const { steps, result } = record(algorithm(a, table));
    expect(result).toEqual(layer(a, table));
    expect(layersOf(steps.at(-1))).toEqual(result);
    expect(layersOf(steps[0])).toEqual([]);
  }),
);

describe.each([layerOnTop, layerByFalling, (a, table) => sameStack([], a, table)])('%o', (run) => {
  test.each([
    [[7], CLASSIC_TABLE, /no pattern 7.*0 to 6/],
    [[-1], CLASSIC_TABLE, /no pattern -1/],
    [[1.5], CLASSIC_TABLE, /no pattern 1.5/],
    [['1'], CLASSIC_TABLE, /no pattern “1”/],
    ['12', CLASSIC_TABLE, /must be a list/],
    [[0], [[1], []], /not that 1 is clear of 0/],
    [[0], [[0]], /overlaps itself/],
    [[0], [[4]], /clear of 4/],
    [[0], null, /must be a list/],
    [[0], [], /empty/],
  ])('refuses %j on %j', (sequence, table, message) => {
    expect(() => run(sequence, table)).toThrow(InputError);
    expect(() => run(sequence, table)).toThrow(message);
  });
});

test.each([layerOnTop, layerByFalling])('%o sorts as numbers and changes no argument', (layer) => {
  const table = seeds(11).map((a) => Object.freeze(seeds(11).filter((b) => a !== b)));
  expect(layer(Object.freeze([10, 2]), Object.freeze(table))).toEqual([[2, 10]]);
  expect(layer([], table)).toEqual([]);
});
