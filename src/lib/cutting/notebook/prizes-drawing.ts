import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { MAX_DRAWN } from '../level.ts';
import { prizeLevelSchema } from '../prizes.ts';
import { nameOf } from '../segment.ts';

export const prizesDrawing = defineDrawing(
  'cutting/prizes',
  v.object({
    segments: prizeLevelSchema,
    chosen: listOf(wholeNumber(0, MAX_DRAWN - 1), MAX_DRAWN),
  }),
  ({ segments, chosen }) =>
    `${list(segments.map((segment, at) => `${nameOf(segment)} for ${segment.prize}${chosen.includes(at) ? ' (kept)' : ''}`))}.`,
);
