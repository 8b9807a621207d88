import { define } from '../../notebook/course/define.ts';
import { anyNumber, listOf } from '../../notebook/course/parameters.ts';
import { countInversions } from '../algorithms/fast/count-inversions.ts';
import { MOST_STRIPS_DRAWN, rowDrawing } from './drawings.ts';

const LONGEST_ROW = 100_000;

export const functions = {
  countInversions: define({ values: listOf(anyNumber, 'numbers', LONGEST_ROW) }, ({ values }) =>
    countInversions(values),
  ),
  drawRow: define(
    { values: listOf(anyNumber, 'numbers', MOST_STRIPS_DRAWN) },
    ({ values }, { show }) => show(rowDrawing.of({ values })),
  ),
};
