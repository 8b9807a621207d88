import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import { listOf, whole } from '../../notebook/course/parameters.ts';
import { count, formatNumber } from '../../words.ts';
import { fewestRows } from '../algorithms/fast/fewest-rows.ts';
import { MAX_DRAWN } from '../level.ts';
import { MAX_SEGMENTS } from '../segment.ts';
import { FARTHEST } from './drawings.ts';
import { isDrawable, segmentList } from './parameters.ts';
import { rowsDrawing } from './rows-drawing.ts';

export const functions = {
  fewestRows: define({ segments: segmentList(MAX_SEGMENTS) }, ({ segments }) =>
    fewestRows(segments),
  ),
  drawRows: define(
    { segments: segmentList(MAX_DRAWN), rows: listOf(whole(0, MAX_DRAWN - 1), 'rows', MAX_DRAWN) },
    ({ segments, rows }, { show }) => {
      if (!segments.every(isDrawable)) {
        throw new InputError(`A drawing holds numbers up to ${formatNumber(FARTHEST)} from zero.`);
      }
      if (rows.length !== segments.length) {
        throw new InputError(
          `Give one row for each segment. You gave ${count(rows.length, 'row')} for ${count(segments.length, 'segment')}.`,
        );
      }
      show(rowsDrawing.of({ segments, rows }));
    },
  ),
};
