import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import {
  afterSwaps,
  cyclesOf,
  inOrder,
  splitsACycle,
  swapsNeeded,
} from '../../../src/lib/tiles/algorithms/cycles.ts';
import { fewestSwaps } from '../../../src/lib/tiles/index.ts';
import { distancesFrom, permutations } from './support.ts';

describe('fewestSwaps', () => {
  it('matches a breadth-first search on every board of up to 6 tiles', () => {
    for (let tiles = 1; tiles <= 6; tiles++) {
      for (const [key, distance] of distancesFrom(inOrder(tiles))) {
        const shows = Object.freeze(key.split(',').map(Number));
        const swaps = fewestSwaps(shows);
        expect([swaps.length, swapsNeeded(shows)]).toEqual([distance, distance]);
        expect(afterSwaps(shows, swaps)).toEqual(inOrder(tiles));
      }
    }
  });

  it('takes an empty board and one long cycle', () => {
    expect(fewestSwaps([])).toEqual([]);
    expect(fewestSwaps(inOrder(100_000).map((place) => (place + 1) % 100_000))).toHaveLength(
      99_999,
    );
  });

  it.each([[[0, 0]], [[1, 2]], [[-1, 0]], [[0.5, 1]], [['1', '0']], ['10'], [Array(2)]])(
    'refuses %j',
    (input) => {
      expect(() => fewestSwaps(input)).toThrow(InputError);
    },
  );
});

it('a swap splits one cycle or joins two', async () => {
  await fc.assert(
    fc.property(permutations(12), fc.nat(), fc.nat(), (shows, first, gap) => {
      const n = shows.length;
      const swap = [first % n, (first + 1 + (gap % (n - 1))) % n];
      const change = cyclesOf(afterSwaps(shows, [swap])).length - cyclesOf(shows).length;
      expect(change).toBe(splitsACycle(shows, swap) ? 1 : -1);
    }),
  );
});
