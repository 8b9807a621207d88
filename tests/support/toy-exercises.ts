import { right, wrong } from '../../src/lib/exercise/types.ts';
import { wholeNumber } from '../../src/lib/schema.ts';

/** Count from 1 to 4. */
export const counting = {
  id: 'counting',
  kind: 'perform',
  move: wholeNumber(0, 9),
  judge: (_, done, move) => (move === done.length + 1 ? right('Yes') : wrong('skipped', 'No')),
  modelMove: (_, done) => (done.length < 4 ? done.length + 1 : undefined),
};

/** Find an even number. */
export const findEven = {
  id: 'find-even',
  kind: 'break',
  build: wholeNumber(0, 9),
  judge: (_, build) => (build % 2 === 0 ? right('Yes') : wrong('odd', 'No')),
};

/** Sum a list. */
export const summing = {
  id: 'summing',
  kind: 'code',
  functionName: 'sum',
  cases: () => [[], [1, 2], [5, 3, -8, 9, 4]],
  args: (items) => [items],
  judge: (items, answer) =>
    answer === items.reduce((a, b) => a + b, 0) ? right('Yes') : wrong('total', 'No'),
  shrink: (items) => items.map((_, index) => items.toSpliced(index, 1)),
};

/** Two revisions of one exercise: count to 4 from 1, and then to 3 from where the seed says. */
export const countingFirst = {
  ...counting,
  id: 'toy-counting',
  title: 'Counting',
  mistakes: { skipped: 'Skipped a number' },
  generate: () => 0,
};

export const countingSecond = {
  ...countingFirst,
  revision: 2,
  mistakes: { astray: 'Went astray' },
  generate: (seed) => 2 + (seed % 4),
  judge: (from, done, move) => (move === from + done.length ? right('Yes') : wrong('astray', 'No')),
  modelMove: (from, done) => (done.length < 3 ? from + done.length : undefined),
};
