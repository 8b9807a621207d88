import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';

/** Each question is about the moment when this many numbers have been read. */
const STOPS = [3, 6];

const readBy = (numbers: readonly number[], done: readonly number[]): readonly number[] =>
  numbers.slice(0, STOPS[done.length]);

export const definition: StepExercise<readonly number[], number> = {
  id: '__chapter__-__name__',
  kind: 'predict',
  title: '__Title__',
  mistakes: {
    'looked-ahead': 'Chose a number that had not been read yet',
    'too-small': 'Missed a larger number',
  },
  move: wholeNumber(0, 99),
  generate(seed) {
    const twoDigits = Array.from({ length: 90 }, (_, at) => at + 10);
    return createRandom(seed).shuffled(twoDigits).slice(0, 7);
  },
  prompt: () => 'A program reads these numbers from the left, and keeps the largest so far.',
  question: (_, done) => `What does it hold after ${STOPS[done.length]} numbers?`,
  choices: (numbers) => numbers,
  judge(numbers, done, move) {
    const read = readBy(numbers, done);
    if (!read.includes(move)) return wrong('looked-ahead', `It has not read ${move} yet.`);
    if (move < Math.max(...read)) return wrong('too-small', 'It has read a larger number.');
    return right(`Yes. Nothing so far is larger than ${move}.`);
  },
  modelMove: (numbers, done) =>
    done.length < STOPS.length ? Math.max(...readBy(numbers, done)) : undefined,
  describe: (_numbers, _done, move) => String(move),
  hints: (numbers, done) => [
    'Cover the numbers that it has not read.',
    `It has read ${readBy(numbers, done).join(', ')}.`,
  ],
};
