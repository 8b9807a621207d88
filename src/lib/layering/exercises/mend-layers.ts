import { wrong, type CodeExercise } from '../../exercise/types.ts';
import { tableOf } from '../deck.ts';
import { onTopLayers } from '../algorithms/on-top.ts';
import { readLayers } from '../read/read-layers.ts';
import type { Stack } from '../schemas.ts';
import { showLayers } from '../algorithms/steps.ts';
import { judgeLayers, LAYER_MISTAKES } from './shared/judge-layers.ts';
import { layerCases } from './shared/layer-program.ts';

const program = (fits: string, order: string): string => `function layerOnTop(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && ${fits}) {
      top.push(pattern);
    } else {
      layers.push([pattern]);
    }
  }
  for (const layer of layers) {
    layer.sort(${order});
  }
  return layers;
}
`;

const modelAnswer = ({ deck, sequence }: Stack): number[][] => onTopLayers(sequence, tableOf(deck));

export const mendLayers: CodeExercise<Stack> = {
  ...layerCases,
  id: 'layering-mend-layers',
  kind: 'code',
  title: 'Mend the judge',
  mistakes: { ...LAYER_MISTAKES, unsorted: 'Left a layer unsorted, or sorted it as text' },
  prompt:
    'This `layerOnTop` seemed to work on the early levels, but it has two bugs. Mend them. `table[p]` lists the patterns that `p` is clear of. Return the layers, bottom first, each with its smallest number first.',
  functionName: 'layerOnTop',
  starter: program('clear.includes(top.at(-1))', ''),
  solution: program('top.every((p) => clear.includes(p))', '(a, b) => a - b'),
  hints: [
    'Run it, and study the small input on which it fails.',
    'With no instructions, `sort` compares its items as text.',
    'A pattern must be clear of every pattern in the top layer. How many does this code check?',
  ],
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
  modelAnswer,
};
