import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { MAX_DRAWN, segmentSchema } from '../level.ts';
import { nameOf, uncut, type Segment } from '../segment.ts';

/** Wide enough for dates with times, which are counted in minutes. */
export const FARTHEST = 999_999_999;

const position = wholeNumber(-FARTHEST, FARTHEST);

export const levelDrawing = defineDrawing(
  'cutting/level',
  v.object({
    segments: listOf(segmentSchema(position), MAX_DRAWN),
    cuts: v.optional(listOf(position, MAX_DRAWN)),
    witness: v.optional(listOf(wholeNumber(0, MAX_DRAWN - 1), MAX_DRAWN)),
  }),
  ({ segments, cuts, witness = [] }) => {
    const names = (some: readonly Segment[]): string => list(some.map((each) => nameOf(each)));
    const missed = cuts ? uncut(segments, cuts) : [];
    return [
      segments.length > 0
        ? `${count(segments.length, 'segment')}: ${names(segments)}.`
        : 'No segments.',
      cuts?.length && `Cuts at ${list(cuts)}.`,
      missed.length && `No cut hits ${names(missed)}.`,
      witness.length && `Starred: ${names(segments.filter((_, at) => witness.includes(at)))}.`,
    ]
      .filter(Boolean)
      .join(' ');
  },
);
