import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import {
  examplePair,
  FALLING_EXAMPLE,
  ORDERS_EXAMPLE,
  TWO_ORDERS,
} from '../../../src/lib/layering/examples/stacks.ts';
import { fallScenes, narrateBoth } from '../../../src/lib/layering/narrate/fall-scenes.ts';
import { FIRST_PUZZLE, rules } from '../../../src/lib/layering/game.ts';
import { judgeScenes, narrateJudge } from '../../../src/lib/layering/narrate/judge-scenes.ts';
import {
  layerByFalling,
  layerOnTop,
  sameStack,
} from '../../../src/lib/layering/algorithms/layers.ts';
import { onTopAccepts } from '../../../src/lib/layering/algorithms/on-top.ts';
import { layersOf } from '../../../src/lib/layering/algorithms/steps.ts';
import { harmlessGaps, swapAt } from '../../../src/lib/layering/algorithms/swaps.ts';
import { CLASSIC_TABLE, reachable, seeds } from './support.ts';

const table = tableOf(FULL);
const sequences = fc.array(fc.nat(FULL - 1), { maxLength: 12 });

test('the judge is narrated with its real values', () => {
  const sentences = judgeScenes(TWO_ORDERS).map(narrateJudge);
  expect(sentences).toContain('Frame 2 overlaps 3, so it starts layer 2.');
  expect(sentences).toContain('Star 1 is clear of 2, so it joins layer 2.');
  expect(sentences.at(-1)).toMatch(/says yes/);
  const unfair = judgeScenes({
    deck: 7,
    stacks: [
      [1, 1, 2],
      [1, 2, 1],
    ],
  });
  expect(narrateJudge(unfair.at(-1))).toMatch(
    /place 2 the target has 1 and yours has 2.*pictures match/,
  );
});

test('a stack that the reader did not play is never called theirs', () => {
  for (const second of [TWO_ORDERS.stacks[1], [2, 3, 1, 6, 5]]) {
    const scenes = judgeScenes({ deck: 7, stacks: [TWO_ORDERS.stacks[0], second] }, false);
    expect(scenes.map(narrateJudge).join(' ')).not.toMatch(/your/i);
  }
});

test('falling is narrated beside layer-on-top', () => {
  const sentences = fallScenes({ deck: FULL, sequence: FALLING_EXAMPLE }).map(narrateBoth);
  expect(sentences).toContain('Corners 7 is clear of 3, so it falls into layer 2.');
  expect(sentences).toContain(
    'Corners 7 has reached the bottom, and stays in layer 1. Layer-on-top left it in layer 3.',
  );
});

test('every scene has a whole sentence, and the last shows the true layers', () =>
  fc.assert(
    fc.property(sequences, sequences, (a, b) => {
      const judged = judgeScenes({ deck: FULL, stacks: [a, b] });
      const fallen = fallScenes({ deck: FULL, sequence: a });
      const text = [...judged.map(narrateJudge), ...fallen.map(narrateBoth)].join(' ');
      expect(text).not.toMatch(/undefined|NaN| [,.]| {2}/);
      expect(judged.at(-1).piles.map(layersOf)).toEqual([
        layerOnTop(a, table),
        layerOnTop(b, table),
      ]);
      expect(layersOf(fallen.at(-1))).toEqual(layerByFalling(a, table));
      expect(layersOf(fallen.at(-1).onTop)).toEqual(layerOnTop(a, table));
    }),
  ));

test('a new example is two different orders of one stack', () => {
  for (const { stacks } of seeds(50).map((seed) => examplePair(seed, 5))) {
    expect(stacks[0]).not.toEqual(stacks[1]);
    expect(sameStack(...stacks, table)).toBe(true);
  }
});

test('what the lessons say of their examples is true', () => {
  expect(FIRST_PUZZLE.target).toEqual([2, 1, 6]);
  expect(rules.status(FIRST_PUZZLE, [1, 2, 6]).outcome).toBe('won');
  expect(layerOnTop([10, 2], table)).toEqual([[2, 10]]);
  expect(table[7]).toEqual(expect.arrayContaining([0, 1, 3]));
  expect(layerByFalling(ORDERS_EXAMPLE, table)[0]).toEqual([1, 7]);
  expect(layerByFalling([1, 3, 2], table)).toEqual([[1], [3], [2]]);
});

test('the map of orders has a walk that visits each once, and moves the 7 to the front first', () => {
  const { size } = reachable(ORDERS_EXAMPLE, table);
  const finishes = (walk) =>
    walk.length === size ||
    harmlessGaps(walk.at(-1), table)
      .map((gap) => swapAt(walk.at(-1), gap))
      .some((next) => !walk.some((seen) => `${seen}` === `${next}`) && finishes([...walk, next]));
  expect(finishes([ORDERS_EXAMPLE, [1, 7, 3, 2, 8], [7, 1, 3, 2, 8]])).toBe(true);
});

test('on the classic table layer-on-top never errs without a repeat', () => {
  const extend = (start) => [
    start,
    ...seeds(7).flatMap((p) => (start.includes(p) ? [] : extend([...start, p]))),
  ];
  const errs = (a) =>
    [...reachable(a, CLASSIC_TABLE).values()].some((b) => !onTopAccepts(a, b, CLASSIC_TABLE));
  expect(extend([]).filter(errs)).toEqual([]);
});
