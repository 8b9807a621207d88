import { fallLevels } from '../../algorithms/fast/heights.ts';
import { dropPatterns } from '../drop-patterns.ts';
import { dealAtRandom } from '../shared/earlier-placing.ts';

export const firstDropPatterns: typeof dropPatterns = {
  ...dropPatterns,
  revision: 1,
  generate: (seed) =>
    dealAtRandom(seed, fallLevels, ({ levels }, at) => levels[at] < levels[at - 1]),
};
