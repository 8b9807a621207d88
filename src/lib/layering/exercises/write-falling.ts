import type { CodeExercise } from '../../exercise/types.ts';
import { tableOf } from '../deck.ts';
import { FALLING_SOURCE } from '../programs/falling-source.ts';
import { fallenLayers } from '../algorithms/fast/heights.ts';
import type { Stack } from '../schemas.ts';
import { judgeLayers, LAYER_MISTAKES } from './shared/judge-layers.ts';
import { layerCases } from './shared/layer-program.ts';

const modelAnswer = ({ deck, sequence }: Stack): number[][] =>
  fallenLayers(sequence, tableOf(deck));

export const writeFalling: CodeExercise<Stack> = {
  ...layerCases,
  id: 'layering-write-falling',
  kind: 'code',
  title: 'Write the scheduler',
  mistakes: LAYER_MISTAKES,
  prompt:
    'Write `layerByFalling`, which puts every pattern in the lowest layer that it can fall to. `table[p]` lists the patterns that `p` is clear of. Return the layers, bottom first, as in `[[3], [1, 2]]`. The order inside a layer is up to you.',
  functionName: 'layerByFalling',
  starter: `function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    let level = layers.length;
    // Lower the level as far as the pattern can fall.

    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  }
  return layers;
}
`,
  solution: FALLING_SOURCE,
  hints: [
    'A pattern can fall more than one layer, so you need a loop.',
    'The layer below is `layers[level - 1]`. There is none when `level` is 0.',
    'It can fall while `table[pattern].includes(p)` is true for every `p` in the layer below.',
  ],
  judge: (stack, answer) => judgeLayers(stack, modelAnswer(stack), answer),
  modelAnswer,
};
