import { createRandom } from '../../../random.ts';
import { wholeNumber } from '../../../schema.ts';
import { orderGraph } from '../../algorithms/orders.ts';
import { FULL, tableOf } from '../../deck.ts';
import { deal } from '../../examples/deal.ts';
import type { Sequence } from '../../table.ts';
import { swapAcross } from '../swap-across.ts';

const SIZE = 6;
const DISTANCE = 4;

function goalsFrom(start: Sequence): Sequence[] {
  const graph = orderGraph(start, tableOf(FULL), 100);
  return graph?.orders.filter((_, at) => graph.distances[at] === DISTANCE) ?? [];
}

export const firstSwapAcross: typeof swapAcross = {
  ...swapAcross,
  revision: 1,
  move: wholeNumber(0, SIZE - 2),
  generate(seed) {
    const random = createRandom(seed);
    const start = deal(FULL, SIZE, random, (dealt) => goalsFrom(dealt).length > 0);
    return { start, goal: random.pick(goalsFrom(start)) };
  },
};
