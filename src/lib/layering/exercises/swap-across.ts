import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { deal } from '../examples/deal.ts';
import { FULL, tableOf } from '../deck.ts';
import { harmlessGaps, swapAt } from '../algorithms/swaps.ts';
import type { Sequence } from '../table.ts';
import { clearPairs, name } from './shared/clear-pairs.ts';

interface Crossing {
  readonly start: Sequence;
  readonly goal: Sequence;
}

const SIZE = 8;
const DISTANCE = 4;

export const orderAfter = ({ start }: Crossing, done: readonly number[]): Sequence =>
  done.reduce<Sequence>(swapAt, start);

/** Walks away from the start, and leaves some harmless swaps that would lead the wrong way. */
function goalFrom(start: Sequence, random: Random): Sequence | undefined {
  let goal = start;
  for (let swaps = 0; swaps < DISTANCE; swaps++) {
    const back = usefulGaps({ start: goal, goal: start }, []);
    const away = harmlessGaps(goal, tableOf(FULL)).filter((gap) => !back.includes(gap));
    if (away.length === 0) return undefined;
    goal = swapAt(goal, random.pick(away));
  }
  const decoys = harmlessGaps(start, tableOf(FULL)).length - usefulGaps({ start, goal }, []).length;
  return decoys > 1 ? goal : undefined;
}

function usefulGaps(crossing: Crossing, done: readonly number[]): number[] {
  const order = orderAfter(crossing, done);
  const rank = (at: number): number => crossing.goal.indexOf(order[at]);
  return harmlessGaps(order, tableOf(FULL)).filter((gap) => rank(gap) > rank(gap + 1));
}

export const swapAcross: StepExercise<Crossing, number> = {
  id: 'layering-swap-across',
  revision: 2,
  kind: 'perform',
  title: 'Cross without the map',
  mistakes: {
    collides: 'Swapped two patterns that overlap',
    detour: 'Swapped two patterns that were already the right way round',
  },
  move: wholeNumber(0, SIZE - 2),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const start = deal(
        FULL,
        SIZE,
        random,
        (dealt) => harmlessGaps(dealt, tableOf(FULL)).length > 2,
      );
      const goal = goalFrom(start, random);
      if (goal) return { start, goal };
    }
  },
  prompt: ({ start, goal }) =>
    `Turn ${start.join(', ')} into ${goal.join(', ')} with as few harmless swaps as you can. ${clearPairs(start)}`,
  question: (_crossing, done) =>
    `Which two neighbours change places ${done.length ? 'next' : 'first'}?`,
  candidates: ({ start }) => [...start.slice(1).keys()],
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
