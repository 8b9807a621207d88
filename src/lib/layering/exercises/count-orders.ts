import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { fallenLayers } from '../algorithms/fast/heights.ts';
import { countOrders } from '../algorithms/orders.ts';
import { FULL, tableOf } from '../deck.ts';
import { deal } from '../examples/deal.ts';
import type { Sequence } from '../table.ts';

/** Three stacks. The second is asked about with its first pattern already down. */
type Stacks = readonly Sequence[];

const STARTED = 1;
/** The small counts that four patterns can have, and five. */
const [OF_FOUR, OF_FIVE] = [
  [2, 3, 4, 5, 6, 8],
  [4, 5, 6, 7, 8, 9, 10, 11],
];
const MOST = 12;

const ordersOf = (stack: Sequence): number => countOrders(stack, tableOf(FULL)) ?? Infinity;
const openers = (stack: Sequence): Sequence => fallenLayers(stack, tableOf(FULL))[0];
const freeAt = (stacks: Stacks, turn: number): Sequence =>
  stacks[turn].slice(turn === STARTED ? 1 : 0);

export const stackName = (turn: number): string => `Stack ${'ABC'[turn]}`;

function explainCount(stack: Sequence): string {
  const parts = openers(stack).map(
    (first) => `${ordersOf(stack.filter((pattern) => pattern !== first))} with ${first} first`,
  );
  return `${count(ordersOf(stack), 'sequence')}: ${list(parts)}.`;
}

export const countTheOrders: StepExercise<Stacks, number> = {
  id: 'layering-count-orders',
  revision: 2,
  kind: 'predict',
  title: 'Count the sequences',
  mistakes: {
    'too-few': 'Missed some of the choices',
    'too-many': 'Counted choices that break an arrow',
  },
  move: wholeNumber(1, MOST),
  generate(seed) {
    const random = createRandom(seed);
    const [a, b, c] = [OF_FOUR, OF_FOUR, OF_FIVE].map((counts) => random.pick(counts));
    return [
      deal(FULL, 4, random, (dealt) => ordersOf(dealt) === a),
      deal(FULL, 5, random, (dealt) => ordersOf(dealt.slice(1)) === b && ordersOf(dealt) > b),
      deal(FULL, 5, random, (dealt) => ordersOf(dealt) === c && openers(dealt).length > 1),
    ];
  },
  prompt: () =>
    'The arrows show what must come before what in a stack. A sequence of that stack holds each of its patterns once, and obeys every arrow.',
  question: (stacks, done) =>
    done.length === STARTED
      ? `${stackName(STARTED)}: how many of its sequences start with ${stacks[STARTED][0]}?`
      : `${stackName(done.length)}: how many sequences does it have?`,
  choices: () => Array.from({ length: MOST }, (_, index) => index + 1),
  judge(stacks, done, guess) {
    const free = freeAt(stacks, done.length);
    if (guess === ordersOf(free)) {
      return right(
        `${done.length === STARTED ? 'The other four have' : 'It has'} ${explainCount(free)}`,
      );
    }
    return guess < ordersOf(free)
      ? wrong(
          'too-few',
          `There are more than ${guess}. Patterns with no chain of arrows between them can go either way round.`,
        )
      : wrong(
          'too-many',
          `There are fewer than ${guess}. A pattern must wait for every arrow that points at it.`,
        );
  },
  modelMove: (stacks, done) =>
    done.length < stacks.length ? ordersOf(freeAt(stacks, done.length)) : undefined,
  describe: (_stacks, _done, guess) => `${guess}`,
  hints(stacks, done) {
    const free = freeAt(stacks, done.length);
    return [
      done.length === STARTED
        ? 'Cover that pattern and its arrows, then count the sequences of the other four.'
        : 'Count the sequences for each pattern that can go first, and add them up.',
      `Of ${list(free)}, the first can be ${list(openers(free), 'or')}. At each later place, try every pattern whose arrows all come from patterns already down.`,
    ];
  },
};
