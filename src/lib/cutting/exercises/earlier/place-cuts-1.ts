import { placeCuts } from '../place-cuts.ts';
import { sweepLevel } from '../shared/sweep-level.ts';

export const first: typeof placeCuts = {
  ...placeCuts,
  revision: 1,
  generate: (seed) => sweepLevel(seed, 9, 4),
};
