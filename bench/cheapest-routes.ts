import type { CostedExit } from '../src/lib/dungeons/algorithms/dijkstra.ts';
import { cheapestRoutes } from '../src/lib/index.ts';
import { createRandom } from '../src/lib/random.ts';
import { formatNumber } from '../src/lib/words.ts';
import { growth, milliseconds, showTime } from './measure.ts';
import type { Row } from './suite.ts';

/** A square floor with costs from 1 to 9, and about four exits to a room. */
function squareFloor(count: number): CostedExit[] {
  const random = createRandom(1);
  const side = Math.round(Math.sqrt(count));
  const exits: CostedExit[] = [];
  for (let room = 0; room < count; room++) {
    for (const next of [room + 1, room + side]) {
      const cost = random.int(1, 9);
      if (next < count) exits.push([room, next, cost], [next, room, cost]);
    }
  }
  return exits;
}

/** As one would first write it: look through every room for the cheapest. */
function withoutHeap(count: number, exits: readonly CostedExit[]): number[] {
  const lists = Array.from({ length: count }, (): CostedExit[] => []);
  for (const exit of exits) lists[exit[0]].push(exit);
  const costs = lists.map((_, room) => (room === 0 ? 0 : Infinity));
  const isSettled = lists.map(() => false);
  for (let turn = 0; turn < count; turn++) {
    let best = -1;
    for (let room = 0; room < count; room++) {
      if (!isSettled[room] && (best < 0 || costs[room] < costs[best])) best = room;
    }
    isSettled[best] = true;
    for (const [, to, cost] of lists[best]) costs[to] = Math.min(costs[to], costs[best] + cost);
  }
  return costs;
}

export function cheapestRoutesRows(): Row[] {
  const count = 10_000;
  const exits = squareFloor(count);
  const withHeap = milliseconds(() => cheapestRoutes(count, exits, 0));
  const plain = milliseconds(() => withoutHeap(count, exits));
  return [
    {
      measure: `cheapestRoutes, ${formatNumber(count)} rooms`,
      result: `${showTime(withHeap)} (${formatNumber(plain / withHeap, 1)}× as fast)`,
      baseline: `${showTime(plain)} without a heap`,
      target: { text: 'at least 10× as fast', met: plain / withHeap >= 10 },
    },
    growth({
      measure: 'cheapestRoutes, rooms',
      complexity: 'O(n log n)',
      size: 100_000,
      expected: 12,
      prepare(size) {
        const floor = squareFloor(size);
        return () => cheapestRoutes(size, floor, 0);
      },
    }),
  ];
}
