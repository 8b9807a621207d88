import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf } from '../../schema.ts';
import { showLayers, showSequence } from '../algorithms/steps.ts';
import { arrowGraphSchema, showArrow } from '../arrow-graph.ts';
import { deckSchema, inDeck, MAX_STACK, patternSchema } from '../schemas.ts';

export const MOST_IN_A_LAYER = 8;
export const MOST_STACKS = 2;

const sequence = listOf(patternSchema, MAX_STACK);

export const stacksDrawing = defineDrawing(
  'layering/stacks',
  v.pipe(
    v.object({ deck: deckSchema, stacks: listOf(sequence, MOST_STACKS) }),
    v.check(({ deck, stacks }) => inDeck(deck, stacks.flat())),
  ),
  ({ stacks }) => stacks.map((each) => `A stack of ${showSequence(each)}, bottom first.`).join(' '),
);

export const canDrawLayers = (layers: readonly (readonly number[])[]): boolean =>
  layers.flat().length <= MAX_STACK &&
  layers.every(({ length }) => length > 0 && length <= MOST_IN_A_LAYER);

export const layersDrawing = defineDrawing(
  'layering/layers',
  v.pipe(
    v.object({ deck: deckSchema, towers: listOf(listOf(sequence, MAX_STACK), MOST_STACKS) }),
    v.check(
      ({ deck, towers }) =>
        towers.length > 0 && towers.every(canDrawLayers) && inDeck(deck, towers.flat(2)),
    ),
  ),
  ({ towers }) => towers.map((layers) => `Layers, bottom first: ${showLayers(layers)}.`).join(' '),
);

export const arrowsDrawing = defineDrawing(
  'layering/arrows',
  arrowGraphSchema,
  ({ patterns, arrows }) =>
    `Patterns ${patterns.join(', ')}. Arrows: ${arrows.map(showArrow).join(', ') || 'none'}.`,
);
