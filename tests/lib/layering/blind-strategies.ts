import { remaining } from '../../../src/lib/layering/exercises/peel.ts';
import { turnOf } from '../../../src/lib/layering/exercises/shared/placing.ts';

/** Each layer so far, and a new one. */
const layersOnOffer = (placing, done) => [...Array(turnOf(placing, done).layers.length + 1).keys()];

export const plans = {
  // The candidates are in the stack's own order, which the learner does not see.
  'layering-peel': { moves: (stack, done) => remaining(stack, done).toSorted((a, b) => a - b) },
  // The rule has only two choices, and says so.
  'layering-build-layers': { moves: (placing, done) => layersOnOffer(placing, done).slice(-2) },
  'layering-drop-patterns': { moves: layersOnOffer },
  'layering-count-orders': { tricks: { 'answer 2': () => 2 } },
  'layering-fool-the-rule': {
    randomBuild: ({ instance: hand, random }) => [random.shuffled(hand), random.shuffled(hand)],
  },
};

export const stillWeak = [
  'layering-build-layers',
  'layering-count-orders',
  'layering-drop-patterns',
  'layering-swap-across',
];
