import type { CodeExercise } from '../../exercise/types.ts';
import { tableOf } from '../deck.ts';
import { fallenLayers } from '../algorithms/fast/heights.ts';
import type { Stack } from '../schemas.ts';
import { judgeLayers, LAYER_MISTAKES } from './shared/judge-layers.ts';
import { layerCases } from './shared/layer-program.ts';
import javascriptSolution from '../programs/write-falling/generated/solution.js.ts';
import pythonSolution from '../programs/write-falling/generated/solution.py.ts';
import javascriptStarter from '../programs/write-falling/generated/starter.js.ts';
import pythonStarter from '../programs/write-falling/generated/starter.py.ts';

const modelAnswer = ({ deck, sequence }: Stack): number[][] =>
  fallenLayers(sequence, tableOf(deck));

const promptFor = (name: string): string =>
  `Write \`${name}\`, which puts every pattern in the lowest layer that it can fall to. \`table[p]\` lists the patterns that \`p\` is clear of. Return the layers, bottom first, as in \`[[3], [1, 2]]\`. The order inside a layer is up to you.`;

const LOOP_HINT = 'A pattern can fall more than one layer, so you need a loop.';
const BELOW_HINT = 'The layer below is `layers[level - 1]`. There is none when `level` is 0.';

export const writeFalling: CodeExercise<Stack> = {
  ...layerCases,
  id: 'layering-write-falling',
  kind: 'code',
  title: 'Write the scheduler',
  mistakes: LAYER_MISTAKES,
  functionName: 'layerByFalling',
  languages: {
    javascript: {
      prompt: promptFor('layerByFalling'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [
        LOOP_HINT,
        BELOW_HINT,
        'It can fall while `table[pattern].includes(p)` is true for every `p` in the layer below.',
      ],
    },
    python: {
      prompt: promptFor('layer_by_falling'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        LOOP_HINT,
        BELOW_HINT,
        'It can fall while `p in table[pattern]` is true for every `p` in the layer below. `all(…)` can check that.',
      ],
    },
  },
  judge: (stack, answer) => judgeLayers(stack, modelAnswer(stack), answer),
  async wentWrong(stack, reader, source) {
    const { layersWentWrong } = await import('../follow/went-wrong.ts');
    return layersWentWrong(stack, { expected: modelAnswer(stack), sorted: false }, reader, source);
  },
  modelAnswer,
};
