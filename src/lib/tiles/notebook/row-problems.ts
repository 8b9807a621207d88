import type { Problem } from '../../notebook/course/problem.ts';
import type { Row } from '../algorithms/inversions.ts';
import { countQuickly } from '../exercises/count-quickly.ts';
import { rowDrawing } from './drawings.ts';

const { args, judge, modelAnswer, shrink } = countQuickly;

const inversions: Problem<Row> = {
  takes: ['values'],
  returns: 'the number of pairs that have the larger number first',
  generate: (random, size) => Array.from({ length: size + 1 }, () => random.int(1, size + 1)),
  args,
  judge,
  modelAnswer,
  shrink,
  draw: (row) => rowDrawing.of({ values: [...row] }),
};

export const problems = { inversions };
