import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestCrossing, FIRST_RIVER } from '../../../src/lib/dungeons/elsewhere/river.ts';
import { crossTheRiver } from '../../../src/lib/dungeons/exercises/cross-the-river.ts';
import { measureTheWater } from '../../../src/lib/dungeons/exercises/measure-the-water.ts';
import { mowTheMaze } from '../../../src/lib/dungeons/exercises/mow-the-maze.ts';

const instancesOf = (exercise) => Array.from({ length: 12 }, (_, seed) => exercise.generate(seed));

/** Every route of at most this many moves that ends at the goal. */
function everyRoute(state, after, isGoal, movesLeft) {
  if (isGoal(state)) return [''];
  if (movesLeft === 0) return [];
  return Object.entries(after(state)).flatMap(([move, next]) =>
    everyRoute(next, after, isGoal, movesLeft - 1).map((rest) => move + rest),
  );
}

function expectOnlyTheShortest(exercise, instance, routes) {
  const [best, ...longer] = routes.sort((a, b) => a.length - b.length);
  const judge = (route) => exercise.judge(instance, [], route);
  expect(judge(best).right).toBe(true);
  expect(longer.filter((route) => judge(route).mistake !== 'too-long')).toEqual([]);
  expect(judge(best.slice(0, -1)).mistake).toBe('not-there');
  expect(judge(`${best}L`).mistake).toBe('not-allowed');
  return longer.length;
}

it('the mower has one shortest route, and it crosses a square twice', () => {
  let longer = 0;
  for (const maze of instancesOf(mowTheMaze)) {
    const after = ([square, step]) => {
      const steps = { S: step, R: { '-5': 1, 1: 5, 5: -1, '-1': -5 }[step] };
      const canGo = ([, by]) =>
        square + by >= 0 &&
        square + by < 25 &&
        Math.abs(((square + by) % 5) - (square % 5)) <= 1 &&
        !maze.hedges.some(
          ([a, b]) => a === Math.min(square, square + by) && b === a + Math.abs(by),
        );
      const allowed = Object.entries(steps).filter(canGo);
      return Object.fromEntries(allowed.map(([move, by]) => [move, [square + by, by]]));
    };
    const start = [maze.start, -5];
    const routes = everyRoute(start, after, ([square]) => square === maze.shed, 17);
    longer += expectOnlyTheShortest(mowTheMaze, maze, routes);
    const states = [...maze.best].reduce((all, move) => [...all, after(all.at(-1))[move]], [start]);
    expect(new Set(states.map(([square]) => square)).size).toBeLessThan(states.length);
  }
  expect(longer).toBeGreaterThan(12);
});

it('the jugs have one quickest way', () => {
  let longer = 0;
  for (const jugs of instancesOf(measureTheWater)) {
    const [a, b] = jugs.sizes;
    const after = ([x, y]) => {
      const [big, small] = [Math.min(b, x + y), Math.min(a, x + y)];
      const all = {
        S: [a, y],
        B: [x, b],
        s: [0, y],
        b: [x, 0],
        '>': [x + y - big, big],
        '<': [small, x + y - small],
      };
      return Object.fromEntries(Object.entries(all).filter(([, [p, q]]) => p !== x || q !== y));
    };
    const routes = everyRoute(
      jugs.water,
      after,
      (water) => water.includes(jugs.wanted),
      jugs.best.length + 1,
    );
    longer += expectOnlyTheShortest(measureTheWater, jugs, routes);
  }
  expect(longer).toBeGreaterThan(12);
});

it('the frog’s judge accepts exactly the crossings with the fewest jumps', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 7 }), (gaps) => {
      const stones = gaps.reduce((all, gap) => [...all, all.at(-1) + gap], [0, 1]);
      const routes = stones.reduce(
        (all, stone) => all.flatMap((some) => [some, [...some, stone]]),
        [[]],
      );
      const jumpsOf = (route) => route.map((stone, at) => stone - (route[at - 1] ?? 0));
      const crossings = routes.filter(
        (route) =>
          route[0] === 0 &&
          route.at(-1) === stones.at(-1) &&
          jumpsOf(route).every((jump, at, all) => Math.abs(jump - (all[at - 1] ?? 0)) <= 1),
      );
      const fewest = Math.min(...crossings.map(({ length }) => length));
      const best = crossings.filter(({ length }) => length === fewest);
      expect(routes.filter((route) => crossTheRiver.judge(stones, route).right)).toEqual(
        best.length > 0 ? best : [[]],
      );
    }),
    { numRuns: 40 },
  );
});

it('on the lesson’s river the longest jump is a mistake, and the prompt’s example is right', () => {
  expect(bestCrossing(FIRST_RIVER)).toEqual([0, 1, 2, 4, 7, 10, 12]);
  expect(crossTheRiver.judge(FIRST_RIVER, [0, 1, 3, 6, 10, 12]).mistake).toBe('jump');
  expect(crossTheRiver.judge([0, 1, 3, 5, 6, 8], [0, 1, 3, 5, 8]).right).toBe(true);
});
