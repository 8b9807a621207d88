import { right, wrong } from '../../exercise/types.ts';
import { list } from '../../words.ts';
import { FULL, tableOf } from '../deck.ts';
import { onTopLevels } from '../algorithms/on-top.ts';
import { overlap } from '../table.ts';
import { clearPairs } from './shared/clear-pairs.ts';
import {
  dealPlacing,
  MAX_IN_LAYER,
  placingMoves,
  turnOf,
  type Placing,
  type PlacingExercise,
} from './shared/placing.ts';

/** If a layer of several patterns turns any away, one of those is clear of the pattern before it. */
function suits({ sequence, levels }: Placing, asked: readonly number[]): boolean {
  const refused = asked.filter(
    (at) => levels[at] > levels[at - 1] && levels[at - 1] === levels[at - 2],
  );
  return (
    refused.length === 0 ||
    refused.some((at) => !overlap(tableOf(FULL), sequence[at], sequence[at - 1]))
  );
}

export const buildLayers: PlacingExercise = {
  ...placingMoves,
  id: 'layering-build-layers',
  revision: 2,
  kind: 'perform',
  title: 'Be the judge',
  mistakes: {
    collides: 'Joined a layer that holds a pattern it overlaps',
    'needless-layer': 'Started a new layer when the pattern could join',
    'not-the-top': 'Tried a layer other than the top one',
  },
  generate: (seed) =>
    dealPlacing(seed, {
      levelsOf: onTopLevels,
      lowest: (top) => top,
      newShare: (since) => (since + 1 === MAX_IN_LAYER ? 1 : 0.5),
      suits,
    }),
  prompt: ({ sequence, deck }) =>
    `Finish putting ${sequence.join(', ')} into layers by the layer-on-top rule. ${clearPairs(sequence, deck)}`,
  judge(placing, done, chosen) {
    const { name, level, layers, blockers } = turnOf(placing, done);
    const top = layers.length - 1;
    const reason =
      level === top
        ? `${name} is clear of the whole top layer, so it joins that layer.`
        : `${name} overlaps ${list(blockers(top))} in the top layer, so it needs a new one.`;
    if (chosen === level) return right(reason);
    if (chosen === top) return wrong('collides', reason);
    if (chosen === top + 1) return wrong('needless-layer', reason);
    return wrong('not-the-top', 'This rule has only two choices: the top layer, or a new one.');
  },
  hints(placing, done) {
    const { pattern, layers } = turnOf(placing, done);
    return [
      'Only the top layer matters, but every pattern in it does.',
      `The top layer holds ${list(layers[layers.length - 1])}. Is ${pattern} clear of all that?`,
    ];
  },
};
