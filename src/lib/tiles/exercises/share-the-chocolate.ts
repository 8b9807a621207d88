import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { inOrder } from '../algorithms/cycles.ts';
import { area, type Size } from '../rect.ts';

export interface ChocolateInstance {
  readonly bar: Size;
  /** What is left of another bar. */
  readonly parts: readonly Size[];
}

export const MOST_BREAKS = 99;

const halvings = (length: number): number => Math.ceil(Math.log2(length));

/** Only bars on which every cut of the knife can be a good one, so that doubling gives the answer. */
const BARS: readonly Size[] = [4, 5, 6, 7, 8]
  .flatMap((width) => [2, 3, 4, 5, 6].map((height) => ({ width, height })))
  .filter(({ width, height }) => width >= height)
  .filter((bar) => halvings(bar.width) + halvings(bar.height) === halvings(area(bar)));

const squaresIn = (parts: readonly Size[]): number =>
  parts.reduce((sum, part) => sum + area(part), 0);

const answers = ({ bar, parts }: ChocolateInstance): number[] => [
  area(bar) - 1,
  squaresIn(parts) - parts.length,
  halvings(area(bar)),
];

export const shareTheChocolate: StepExercise<ChocolateInstance, number> = {
  id: 'tiles-share-the-chocolate',
  kind: 'predict',
  title: 'Chocolate for everyone',
  mistakes: {
    'counted-lines': 'Counted the lines, as if one break went through several parts',
    'one-bar': 'Forgot that the chocolate is already in several parts',
    'no-stacking': 'Used the answer for one part at a time',
    'too-few': 'Gave fewer moves than can do it',
    'too-many': 'Gave more moves than are needed',
  },
  move: wholeNumber(0, MOST_BREAKS),
  generate(seed) {
    const random = createRandom(seed);
    const cuts = random.int(4, 6);
    return {
      bar: random.pick(BARS.filter((bar) => halvings(area(bar)) === cuts)),
      parts: Array.from({ length: random.int(3, 5) }, () => ({
        width: random.int(1, 3),
        height: random.int(2, 4),
      })),
    };
  },
  prompt: () =>
    'Everyone wants one square of chocolate. In one break, you pick up one part and snap it in two, along a straight line between the squares.',
  question: ({ bar, parts }, done) =>
    [
      `The whole bar is ${bar.width} squares by ${bar.height}. What is the fewest breaks that will separate all its squares?`,
      `Another bar is already in ${parts.length} parts. What is the fewest breaks that will separate all their squares?`,
      `Take a new bar of ${bar.width} by ${bar.height}, and a long knife. Before each cut you may stack the parts or line them up, and the knife goes straight through them all. What is the fewest cuts that will separate all the squares?`,
    ][done.length],
  candidates: () => inOrder(MOST_BREAKS + 1),
  judge(instance, done, move) {
    const { bar, parts } = instance;
    const answer = answers(instance)[done.length];
    if (move === answer) {
      return right(
        [
          `Yes. Every break adds exactly one part, so going from 1 part to ${area(bar)} takes ${answer}, however you do it.`,
          `Yes. Going from ${parts.length} parts to ${squaresIn(parts)} takes ${answer}.`,
          `Yes. A cut can at most double the parts, so ${answer - 1} cuts give at most ${2 ** (answer - 1)}: a lower bound. And ${answer} are enough: cut every part as near its middle as you can, ${count(halvings(bar.width), 'time')} one way and ${count(halvings(bar.height), 'time')} the other.`,
        ][done.length],
      );
    }
    if (done.length === 0 && move === bar.width + bar.height - 2) {
      return wrong(
        'counted-lines',
        'That is the number of lines. But after the first break, a line may run through two parts, and you can snap only one.',
      );
    }
    if (done.length === 1 && move === squaresIn(parts) - 1) {
      return wrong(
        'one-bar',
        'That would be right for one whole bar. Some breaks are already made.',
      );
    }
    if (done.length === 2 && move === area(bar) - 1) {
      return wrong(
        'no-stacking',
        'That was for one part at a time. The knife can cut many at once.',
      );
    }
    return move < answer
      ? wrong('too-few', `It cannot be done in ${move}.`)
      : wrong('too-many', `It can be done in fewer than ${move}.`);
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: (_instance, done, move) => count(move, done.length < 2 ? 'break' : 'cut'),
  hints: ({ bar, parts }, done) =>
    [
      [
        'Try a bar of 3 by 2 in two different ways. Count the parts after each break.',
        `Each break adds one part. You start with 1, and must end with ${area(bar)}.`,
      ],
      [
        'How many parts are there now, and how many must there be at the end?',
        `There are ${squaresIn(parts)} squares, and each break adds one part.`,
      ],
      [
        'If you have 4 parts, what is the most that you can have after one more cut?',
        `Each cut can at most double the parts: 1, 2, 4, 8… When do you reach ${area(bar)}?`,
      ],
    ][done.length],
};
