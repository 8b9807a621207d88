import { tableOf } from '../../../src/lib/cutting/algorithms/prize-table.ts';
import { FIRST_EMPTY } from '../../../src/lib/cutting/exercises/fill-the-table.ts';
import { siftingOf } from '../../../src/lib/cutting/exercises/sift-it.ts';
import { rowAfter } from '../../../src/lib/cutting/exercises/way-back.ts';
import { rowsSoFar } from '../../../src/lib/cutting/exercises/which-row.ts';
import { least } from '../../support/blind-strategies.ts';

const cellAbove = (level, done) => tableOf(level)[FIRST_EMPTY + done.length - 1];

/** For “The fewest rows” and “Ribbons with prizes”. */
export const furtherPlans = {
  'cutting-which-row': {
    tricks: {
      'the row that was used longest ago': ({ instance, done, moves }) =>
        least(moves.slice(0, -1), (row) => rowsSoFar(instance, done).lastIndexOf(row)),
    },
  },
  'cutting-sift-it': {
    tricks: {
      'stay put': ({ instance, done }) => siftingOf(instance, done.length).before.at,
      'its place in sorted order': ({ instance, done }) => {
        const { before, value } = siftingOf(instance, done.length);
        return before.heap.filter((item) => item.value < value).length;
      },
    },
  },
  'cutting-fool-by-end': {
    randomBuild: ({ random }) =>
      Array.from({ length: random.int(3, 8) }, () => {
        const start = random.int(1, 22);
        return { start, end: start + random.int(0, 6) };
      }),
  },
  'cutting-fill-the-table': {
    tricks: {
      'copy the cell above': ({ instance, done, moves }) =>
        moves.find((move) => move === cellAbove(instance, done)),
      'add the prize to the cell above': ({ instance, done, moves }) =>
        moves.find(
          (move) =>
            move === cellAbove(instance, done) + instance[FIRST_EMPTY + done.length - 1].prize,
        ),
    },
  },
  'cutting-way-back': {
    moves: (level, done) => [...level.keys()].slice(0, done.at(-1)),
    excused: { 3: 'The last one kept makes its total alone, so no earlier prize is larger.' },
    tricks: {
      'the largest prize': ({ instance, moves }) => least(moves, (at) => -instance[at].prize),
      'the last that does not touch': ({ instance, done }) => rowAfter(instance, done) - 1,
    },
  },
  'cutting-fool-all-three': {
    randomBuild: ({ instance, random }) => instance.segments.map(() => random.int(1, 9)),
    tricks: {
      'pay by length': ({ instance }) => instance.segments.map(({ start, end }) => end - start + 1),
      'count up': () => [1, 2, 3, 4, 5],
    },
  },
};
