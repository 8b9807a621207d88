import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import { listOf, parameter, whole, type Parameter } from '../../notebook/course/parameters.ts';
import { orderOf } from '../algorithms/fast/order-of.ts';
import { arrowGraphSchema, MAX_ARROWS, type Arrow } from '../arrow-graph.ts';
import { FULL } from '../deck.ts';
import { arrowsDrawing } from './drawings.ts';

const MOST = 1_000_000;

const arrow: Parameter<Arrow> = parameter(
  'a pair of whole numbers, such as [0, 1]',
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
);

export const functions = {
  orderOf: define(
    { count: whole(0, MOST), arrows: listOf(arrow, 'arrows', MOST) },
    ({ count, arrows }) => orderOf(count, arrows),
  ),
  drawArrows: define({ arrows: listOf(arrow, 'arrows', MAX_ARROWS) }, ({ arrows }, { show }) => {
    const graph = {
      patterns: [...new Set(arrows.flat())].sort((a, b) => a - b),
      arrows: [...new Map(arrows.map((each) => [String(each), each])).values()],
    };
    if (!v.is(arrowGraphSchema, graph)) {
      throw new InputError(
        `Give at least one arrow. Each must join two different patterns from 0 to ${FULL - 1}.`,
      );
    }
    show(arrowsDrawing.of(graph));
  }),
};
