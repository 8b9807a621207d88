import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  countCrossings,
  placesInGoal,
  reversedGaps,
} from '../../../src/lib/layering/algorithms/crossings.ts';
import { swapAt } from '../../../src/lib/layering/algorithms/swaps.ts';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import { CROSSINGS_EXAMPLE } from '../../../src/lib/layering/examples/stacks.ts';
import { remarkOnCrossings } from '../../../src/lib/layering/narrate/crossings.ts';
import { cases, reachable } from './support.ts';

test('two sequences of one stack that differ have neighbours reversed, and those are clear', async () => {
  await fc.assert(
    fc.property(cases, ({ table, a }) => {
      for (const goal of [...reachable(a, table).values()].slice(1, 30)) {
        const places = placesInGoal(a, goal);
        expect(places.map((place) => goal[place])).toEqual(a);
        expect(reversedGaps(places)).not.toEqual([]);
        for (const gap of reversedGaps(places)) {
          expect(table[a[gap]]).toContain(a[gap + 1]);
          const after = placesInGoal(swapAt(a, gap), goal);
          expect(countCrossings(after)).toBe(countCrossings(places) - 1);
        }
      }
    }),
  );
});

test('the figure opens on one stack, and says when a goal cannot be reached', () => {
  const [start, goal] = CROSSINGS_EXAMPLE.stacks;
  expect(reachable(start, tableOf(FULL)).has(goal.join())).toBe(true);
  expect(remarkOnCrossings(CROSSINGS_EXAMPLE)).toMatch(/^3 crossings.*Diamond 3 and Corners 7/);
  const remark = (...stacks) => remarkOnCrossings({ deck: FULL, stacks });
  expect(remark(goal, goal)).toMatch(/at the goal/);
  expect(remark([1, 3], [3, 1])).toMatch(/different stack/);
  expect(remark([1, 1, 3], [1, 3, 3])).toMatch(/not hold the same/);
  expect(remark([1], [1, 3])).toMatch(/not hold the same/);
});
