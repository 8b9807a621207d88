import { right, wrong, type StepExercise } from '../../../exercise/types.ts';
import { createRandom } from '../../../random.ts';
import { wholeNumber } from '../../../schema.ts';
import { count, list } from '../../../words.ts';
import { deal } from '../../examples/deal.ts';
import { FULL, tableOf } from '../../deck.ts';
import { fallenLayers } from '../../algorithms/fast/heights.ts';
import { countOrders } from '../../algorithms/orders.ts';
import type { Sequence } from '../../table.ts';

const SIZE = 5;
const [FEWEST, MOST] = [3, 10];
const OPENERS_TURN = 1;

const ordersOf = (stack: Sequence): number => countOrders(stack, tableOf(FULL)) ?? Infinity;
const openers = (stack: Sequence): Sequence => fallenLayers(stack, tableOf(FULL))[0];
const ordersFrom = (stack: Sequence, first: number): number =>
  ordersOf(stack.filter((pattern) => pattern !== first));

const answers = (stack: Sequence): number[] => [
  ordersFrom(stack, stack[0]),
  openers(stack).length,
  ordersOf(stack),
];

function explainAnswer(stack: Sequence, turn: number): string {
  if (turn === OPENERS_TURN) return `No arrow points at ${list(openers(stack), 'or')}.`;
  if (turn === 0)
    return `With ${stack[0]} down, the other four have ${count(answers(stack)[0], 'sequence')}.`;
  const parts = openers(stack).map((first) => `${ordersFrom(stack, first)} starting with ${first}`);
  return `${list(parts)}: ${ordersOf(stack)} in all.`;
}

const ON_OPENERS = {
  tooFew: 'Any pattern that no arrow points at could go first.',
  tooMany: 'A pattern cannot go first if an arrow points at it.',
};
const ON_ORDERS = {
  tooFew: 'Patterns with no chain of arrows between them can go either way round.',
  tooMany: 'A pattern must wait for every arrow that points at it.',
};

const NUDGES = [
  'Cover that pattern and its arrows, then list the sequences of the other four.',
  'A pattern can go first only if no arrow points at it.',
  'Count the sequences for each pattern that can go first, and add them up.',
];

export const firstCountOrders: StepExercise<Sequence, number> = {
  id: 'layering-count-orders',
  revision: 1,
  kind: 'predict',
  title: 'Count the sequences',
  mistakes: {
    'too-few': 'Missed some of the choices',
    'too-many': 'Counted choices that break an arrow',
  },
  move: wholeNumber(1, MOST),
  generate: (seed) =>
    deal(
      FULL,
      SIZE,
      createRandom(seed),
      (dealt) => openers(dealt).length > 1 && ordersOf(dealt) >= FEWEST && ordersOf(dealt) <= MOST,
    ),
  prompt: (stack) =>
    `The arrows show what must come before what in the stack ${stack.join(', ')}. A sequence has to obey every arrow.`,
  question: (stack, done) =>
    [
      `How many sequences start with ${stack[0]}?`,
      `How many patterns could go down first, counting ${stack[0]}?`,
      'How many sequences are there in all?',
    ][done.length],
  choices: (_stack, done) =>
    Array.from({ length: done.length === OPENERS_TURN ? SIZE : MOST }, (_, index) => index + 1),
  judge(stack, done, guess) {
    const answer = answers(stack)[done.length];
    if (guess === answer) return right(explainAnswer(stack, done.length));
    const { tooFew, tooMany } = done.length === OPENERS_TURN ? ON_OPENERS : ON_ORDERS;
    return guess < answer
      ? wrong('too-few', `There are more than ${guess}. ${tooFew}`)
      : wrong('too-many', `There are fewer than ${guess}. ${tooMany}`);
  },
  modelMove: (stack, done) => answers(stack)[done.length],
  describe: (_stack, _done, guess) => `${guess}`,
  hints: (stack, done) => [
    NUDGES[done.length],
    done.length === OPENERS_TURN
      ? 'Those are the patterns in the bottom row.'
      : `The first ${done.length === 0 ? `is ${stack[0]}` : `can be ${list(openers(stack), 'or')}`}. At each later place, try every pattern whose arrows all come from patterns already down.`,
  ],
};
