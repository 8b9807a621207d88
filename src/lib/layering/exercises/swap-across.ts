import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { deal } from '../examples/deal.ts';
import { FULL, tableOf } from '../deck.ts';
import { orderGraph } from '../algorithms/orders.ts';
import { harmlessGaps, swapAt } from '../algorithms/swaps.ts';
import type { Sequence } from '../table.ts';
import { clearPairs, name } from './shared/clear-pairs.ts';

interface Crossing {
  readonly start: Sequence;
  readonly goal: Sequence;
}

const SIZE = 6;
const DISTANCE = 4;

export const orderAfter = ({ start }: Crossing, done: readonly number[]): Sequence =>
  done.reduce<Sequence>(swapAt, start);

function goalsFrom(start: Sequence): Sequence[] {
  const graph = orderGraph(start, tableOf(FULL), 100);
  return graph?.orders.filter((_, at) => graph.distances[at] === DISTANCE) ?? [];
}

function usefulGaps(crossing: Crossing, done: readonly number[]): number[] {
  const order = orderAfter(crossing, done);
  const rank = (at: number): number => crossing.goal.indexOf(order[at]);
  return harmlessGaps(order, tableOf(FULL)).filter((gap) => rank(gap) > rank(gap + 1));
}

export const swapAcross: StepExercise<Crossing, number> = {
  id: 'layering-swap-across',
  kind: 'perform',
  title: 'Cross without the map',
  mistakes: {
    collides: 'Swapped two patterns that overlap',
    detour: 'Swapped two patterns that were already the right way round',
  },
  move: wholeNumber(0, SIZE - 2),
  generate(seed) {
    const random = createRandom(seed);
    const start = deal(FULL, SIZE, random, (dealt) => goalsFrom(dealt).length > 0);
    return { start, goal: random.pick(goalsFrom(start)) };
  },
  prompt: ({ start, goal }) =>
    `Turn ${start.join(', ')} into ${goal.join(', ')} with as few harmless swaps as you can. ${clearPairs(start)}`,
  question: (_crossing, done) =>
    `Which two neighbours change places ${done.length ? 'next' : 'first'}?`,
  candidates: () => [...Array(SIZE - 1).keys()],
  judge(crossing, done, gap) {
    const order = orderAfter(crossing, done);
    const [a, b] = order.slice(gap, gap + 2).map(name);
    if (!harmlessGaps(order, tableOf(FULL)).includes(gap)) {
      return wrong('collides', `${a} and ${b} overlap, so that swap is not harmless.`);
    }
    if (!usefulGaps(crossing, done).includes(gap)) {
      return wrong(
        'detour',
        `That swap is harmless, but the goal also has ${a} before ${b}. You would have to undo it.`,
      );
    }
    const left = DISTANCE - done.length - 1;
    return right(
      left > 0
        ? `${count(left, 'pair')} still reversed.`
        : `You reached the goal in ${DISTANCE} swaps, the fewest possible.`,
    );
  },
  modelMove: (crossing, done) => usefulGaps(crossing, done).at(0),
  describe: (crossing, done, gap) =>
    `Swap ${orderAfter(crossing, done)
      .slice(gap, gap + 2)
      .join(' and ')}`,
  hints: (crossing, done) => [
    'Look for two neighbours that the goal has the other way round.',
    `Where does ${orderAfter(crossing, done)[usefulGaps(crossing, done)[0]]} have to end up?`,
  ],
};
