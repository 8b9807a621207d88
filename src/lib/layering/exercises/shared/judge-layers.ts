import { right, wrong, type Verdict } from '../../../exercise/types.ts';
import { tableOf } from '../../deck.ts';
import { readLayers } from '../../read/read-layers.ts';
import type { Stack } from '../../schemas.ts';
import { sameSequence, showLayers } from '../../algorithms/steps.ts';
import { overlap, type Sequence } from '../../table.ts';

export const LAYER_MISTAKES = {
  shape: 'Did not return a list of layers',
  patterns: 'Lost, added or repeated a pattern',
  collides: 'Put two patterns that overlap in one layer',
  'wrong-layer': 'Put a pattern in the wrong layer',
};

const ascending = (patterns: Sequence): number[] => [...patterns].sort((a, b) => a - b);

/** Accepts the expected layers, in any order inside each. */
export function judgeLayers(
  { deck, sequence }: Stack,
  expected: readonly Sequence[],
  answer: unknown,
): Verdict {
  const layers = readLayers(answer);
  if (!layers || layers.some((layer) => layer.length === 0)) {
    return wrong('shape', 'Return a list of layers, none of them empty, such as [[3], [1, 2]].');
  }
  if (!sameSequence(ascending(layers.flat()), ascending(sequence))) {
    return wrong('patterns', 'The layers must hold exactly the patterns of the sequence.');
  }
  for (const [level, layer] of layers.entries()) {
    for (const [at, pattern] of layer.entries()) {
      const other = layer.slice(0, at).find((before) => overlap(tableOf(deck), pattern, before));
      if (other === undefined) continue;
      return wrong(
        'collides',
        `${other} and ${pattern} overlap, but both are in layer ${level + 1}.`,
      );
    }
  }
  const level = expected.findIndex(
    (layer, at) => !sameSequence(layer, ascending(layers[at] ?? [])),
  );
  if (level < 0) return right('These are the right layers.');
  const [wanted, got] = [expected[level], layers[level]].map((layer) => showLayers([layer]));
  return wrong('wrong-layer', `Layer ${level + 1} should be ${wanted}, not ${got}.`);
}
