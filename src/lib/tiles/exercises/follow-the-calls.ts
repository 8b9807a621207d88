import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { inOrder } from '../algorithms/cycles.ts';
import { childrenOf, shareTree, stackAt, type Part } from '../algorithms/share-out.ts';
import { randomShares, SQUARE } from '../examples/shares.ts';
import { letter } from '../narrate/names.ts';

export interface CallsInstance {
  readonly parts: readonly Part[];
  /** Each call's letter, as a number. They are dealt at random, so they tell no order. */
  readonly letters: readonly number[];
  /** How many calls start, and how many return, before the ones that are asked for. */
  readonly startedBefore: number;
  readonly returnedBefore: number;
  /** The call that runs in the question on the stack. */
  readonly running: number;
}

const [TILES, DEPTH] = [7, 4];
const CALLS = 2 * TILES - 1;

export const nameOf = ({ letters }: CallsInstance, { id }: Part): string => letter(letters[id]);

const inOrderOfReturn = (parts: readonly Part[], part = parts[0]): Part[] => [
  ...childrenOf(parts, part).flatMap((child) => inOrderOfReturn(parts, child)),
  part,
];

export const rowByRow = (parts: readonly Part[]): Part[] =>
  [...parts].sort((a, b) => a.depth - b.depth || a.id - b.id);

const answers = ({
  parts,
  letters,
  startedBefore,
  returnedBefore,
  running,
}: CallsInstance): number[] => [
  letters[startedBefore],
  parts[running].depth + 1,
  letters[inOrderOfReturn(parts)[returnedBefore].id],
];

/** The calls that each question is about, in order. The last is the one that it asks for. */
export const workingFor = ({
  parts,
  startedBefore,
  returnedBefore,
  running,
}: CallsInstance): Part[][] => [
  parts.slice(0, startedBefore + 1),
  stackAt(parts, parts[running]),
  inOrderOfReturn(parts).slice(0, returnedBefore + 1),
];

/** Undefined if the calls that it draws could be found by a wrong rule, or none is at this depth. */
export function questionsOn(
  parts: readonly Part[],
  depth: number,
  random: Random,
): CallsInstance | undefined {
  const [startedBefore, returnedBefore] = [
    random.int(4, parts.length - 3),
    random.int(3, parts.length - 4),
  ];
  const running = random.shuffled(parts).find((part) => part.depth === depth && part.id > depth);
  const isTelling =
    rowByRow(parts)[startedBefore].id !== startedBefore &&
    inOrderOfReturn(parts)[returnedBefore].id !== returnedBefore;
  if (!running || !isTelling) return undefined;
  const letters = random.shuffled(inOrder(parts.length));
  return { parts, letters, startedBefore, returnedBefore, running: running.id };
}

export const followTheCalls: StepExercise<CallsInstance, number> = {
  id: 'tiles-follow-the-calls',
  kind: 'predict',
  title: 'Follow the calls',
  mistakes: {
    'row-by-row': 'Thought that calls start one row of the tree at a time',
    start: 'Lost track of the order in which calls start',
    'without-itself': 'Left the running call off the stack',
    stack: 'Did not see the stack as one path of the tree',
    'start-for-return': 'Thought that calls return in the order in which they start',
    return: 'Lost track of the order in which calls return',
  },
  move: wholeNumber(0, CALLS),
  generate(seed) {
    const random = createRandom(seed);
    const depth = random.int(1, DEPTH);
    for (;;) {
      const parts = shareTree(SQUARE, TILES, randomShares(random, DEPTH));
      const instance = questionsOn(parts, depth, random);
      if (instance) return instance;
    }
  },
  prompt: () =>
    'Each letter is one call of the function that cuts a picture. A call makes the call on its left, then the call on its right, and then returns. The call at the top starts first.',
  question: (instance, done) =>
    [
      `Number the calls from 1 as they start. Which is number ${instance.startedBefore + 1}?`,
      `Call ${nameOf(instance, instance.parts[instance.running])} is running. How many calls are on the stack, counting that one?`,
      `Now number the calls from 1 as they return. Which is number ${instance.returnedBefore + 1}?`,
    ][done.length],
  choices: ({ parts }, done) => (done.length === 1 ? [1, 2, 3, 4, 5, 6] : inOrder(parts.length)),
  judge(instance, done, move) {
    const { parts, letters, startedBefore, returnedBefore } = instance;
    const answer = answers(instance)[done.length];
    const names = list(workingFor(instance)[done.length].map((part) => nameOf(instance, part)));
    if (move === answer) {
      return right(
        [
          `Yes. They start in this order: ${names}.`,
          `Yes: ${names}. Every other call has returned, or has not started.`,
          `Yes. They return in this order: ${names}.`,
        ][done.length],
      );
    }
    if (done.length === 0) {
      return move === letters[rowByRow(parts)[startedBefore].id]
        ? wrong(
            'row-by-row',
            'The calls do not go row by row. A call on the right starts only when the call on its left has returned.',
          )
        : wrong(
            'start',
            'Go down the left branch first. Finish everything below it before you take the right branch.',
          );
    }
    if (done.length === 1) {
      return move === answer - 1
        ? wrong(
            'without-itself',
            'That is the number of calls that wait. The running call is on the stack too.',
          )
        : wrong('stack', 'Only the calls that are waiting for this one are under it on the stack.');
    }
    return move === letters[returnedBefore]
      ? wrong(
          'start-for-return',
          'That call has this number as they start. But a call returns only after both of its own calls.',
        )
      : wrong(
          'return',
          'A leaf returns at once. Any other call returns straight after the call on its right.',
        );
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: (_instance, done, move) => (done.length === 1 ? String(move) : letter(move)),
  hints(instance, done) {
    const working = workingFor(instance)[done.length];
    const firstThree = list(working.slice(0, 3).map((part) => nameOf(instance, part)));
    return [
      [
        'A call waits until its left call has finished all its work.',
        `The first three to start are ${firstThree}.`,
      ],
      [
        'Which call made this one? And which made that one?',
        'Count the letters on the path from the top down to this call.',
      ],
      [
        'The first call to return is a leaf. The call at the top is the last.',
        `The first three to return are ${firstThree}.`,
      ],
    ][done.length];
  },
};
