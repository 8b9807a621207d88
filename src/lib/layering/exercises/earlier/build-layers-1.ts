import { onTopLevels } from '../../algorithms/on-top.ts';
import { FULL, tableOf } from '../../deck.ts';
import { overlap } from '../../table.ts';
import { buildLayers } from '../build-layers.ts';
import { dealAtRandom } from '../shared/earlier-placing.ts';

export const firstBuildLayers: typeof buildLayers = {
  ...buildLayers,
  revision: 1,
  generate: (seed) =>
    dealAtRandom(
      seed,
      onTopLevels,
      ({ sequence, levels }, at) =>
        levels[at] > levels[at - 1] && !overlap(tableOf(FULL), sequence[at], sequence[at - 1]),
    ),
};
