import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { MAX_DRAWN, segmentSchema } from '../level.ts';
import { rowName } from '../rows.ts';
import { nameOf } from '../segment.ts';
import { FARTHEST } from './drawings.ts';

export const rowsDrawing = defineDrawing(
  'cutting/rows',
  v.object({
    segments: listOf(segmentSchema(wholeNumber(-FARTHEST, FARTHEST)), MAX_DRAWN),
    /** A segment beyond the end of this list is not hung. */
    rows: listOf(wholeNumber(0, MAX_DRAWN - 1), MAX_DRAWN),
  }),
  ({ segments, rows }) => {
    const places = segments.map((segment, at) =>
      at < rows.length
        ? `${nameOf(segment)} in row ${rowName(rows[at])}`
        : `${nameOf(segment)} in no row`,
    );
    return `${list(places) || 'No segments'}.`;
  },
);
