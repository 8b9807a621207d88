import { wrong, type CodeExercise } from '../../exercise/types.ts';
import { tableOf } from '../deck.ts';
import { onTopLayers } from '../algorithms/on-top.ts';
import { readLayers } from '../read/read-layers.ts';
import type { Stack } from '../schemas.ts';
import { showLayers } from '../algorithms/steps.ts';
import { judgeLayers, LAYER_MISTAKES } from './shared/judge-layers.ts';
import { layerCases } from './shared/layer-program.ts';
import javascriptSolution from '../programs/mend-layers/generated/solution.js.ts';
import pythonSolution from '../programs/mend-layers/generated/solution.py.ts';
import javascriptStarter from '../programs/mend-layers/generated/starter.js.ts';
import pythonStarter from '../programs/mend-layers/generated/starter.py.ts';

const modelAnswer = ({ deck, sequence }: Stack): number[][] => onTopLayers(sequence, tableOf(deck));

const promptFor = (name: string): string =>
  `This \`${name}\` seemed to work on the early levels, but it has two bugs. Fix them. \`table[p]\` lists the patterns that \`p\` is clear of. Return the layers, bottom first, each with its smallest number first.`;

const RUN_HINT = 'Run it, and study the small input on which it fails.';
const TOP_LAYER_HINT =
  'A pattern must be clear of every pattern in the top layer. How many does this code check?';

export const mendLayers: CodeExercise<Stack> = {
  ...layerCases,
  id: 'layering-mend-layers',
  kind: 'code',
  title: 'Fix the judge',
  mistakes: { ...LAYER_MISTAKES, unsorted: 'Left a layer unsorted, or sorted it as text' },
  functionName: 'layerOnTop',
  languages: {
    javascript: {
      prompt: promptFor('layerOnTop'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [RUN_HINT, 'With no instructions, `sort` compares its items as text.', TOP_LAYER_HINT],
    },
    python: {
      prompt: promptFor('layer_on_top'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        RUN_HINT,
        'With `key=str`, `sort` compares its items as text. As text, which comes first: 10 or 2?',
        TOP_LAYER_HINT,
      ],
    },
  },
  judge(stack, answer) {
    const verdict = judgeLayers(stack, modelAnswer(stack), answer);
    const unsorted = readLayers(answer)?.find((layer) =>
      layer.some((pattern, at) => pattern < layer[at - 1]),
    );
    if (!verdict.right || !unsorted) return verdict;
    return wrong(
      'unsorted',
      `The layer ${showLayers([unsorted])} is not sorted from small to large.`,
    );
  },
  async wentWrong(stack, reader, source) {
    const { layersWentWrong } = await import('../follow/went-wrong.ts');
    return layersWentWrong(stack, { expected: modelAnswer(stack), sorted: true }, reader, source);
  },
  modelAnswer,
};
