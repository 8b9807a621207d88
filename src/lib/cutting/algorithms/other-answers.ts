import { fewestCuts } from './fewest-cuts.ts';
import type { Level } from '../level.ts';

/** The mirror image of the greedy answer: every cut as far left as it can be. */
export function leftmostCuts(level: Level): number[] {
  const mirrored = level.map(({ start, end }) => ({ start: -end, end: -start }));
  return fewestCuts(mirrored)
    .cuts.map((cut) => -cut)
    .reverse();
}

/** An answer such as a person might give: it hits everything, with a cut to spare if one fits. */
export function looseCuts(level: Level): number[] {
  const cuts = leftmostCuts(level);
  const taken = new Set([...cuts, ...fewestCuts(level).cuts]);
  const spare = level.find(({ start }) => !taken.has(start));
  return spare ? [...cuts, spare.start].sort((a, b) => a - b) : cuts;
}
