import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  isNumber,
  listOf,
  optional,
  seed,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import { isRecord } from '../../notebook/is-record.ts';
import { createRandom } from '../../random.ts';
import { bestPrizes } from '../algorithms/fast/best-prizes.ts';
import { randomPrizes } from '../examples/prize-levels.ts';
import { MAX_DRAWN } from '../level.ts';
import { LARGEST_PRIZE, prizeLevelSchema, type Prized } from '../prizes.ts';
import { MAX_SEGMENTS } from '../segment.ts';
import { asSegment } from './parameters.ts';
import { prizesDrawing } from './prizes-drawing.ts';

const MAX_GENERATED = 100_000;

/** Also takes three numbers in a list, which is the quickest to type. */
const prized: Parameter<Prized> = {
  expected:
    'a segment such as {"start": 3, "end": 7, "prize": 5}, with whole ends and the start first',
  read(value) {
    const isTriple = Array.isArray(value) && value.length === 3;
    const segment = asSegment(isTriple ? value.slice(0, 2) : value);
    const prize = isTriple ? value[2] : isRecord(value) && value.prize;
    return segment && isNumber(prize) ? { ...segment, prize } : undefined;
  },
};

export const functions = {
  randomPrizes: define({ size: optional(whole(0, MAX_GENERATED), 10), seed }, ({ size, seed }) => {
    const random = createRandom(seed);
    return random.shuffled(randomPrizes(random, size));
  }),
  bestPrizes: define({ segments: listOf(prized, 'segments', MAX_SEGMENTS) }, ({ segments }) =>
    bestPrizes(segments),
  ),
  drawPrizes: define(
    {
      segments: listOf(prized, 'segments', MAX_DRAWN),
      chosen: optional(listOf(whole(0, MAX_DRAWN - 1), 'indexes', MAX_DRAWN), []),
    },
    ({ segments, chosen }, { show }) => {
      if (!v.is(prizeLevelSchema, segments)) {
        throw new InputError(
          `A drawing needs at least one segment, numbers from -999,999 to 999,999, and whole prizes from 1 to ${LARGEST_PRIZE}.`,
        );
      }
      if (chosen.some((index) => index >= segments.length)) {
        throw new InputError('The chosen indexes must belong to these segments.');
      }
      show(prizesDrawing.of({ segments, chosen }));
    },
  ),
};
