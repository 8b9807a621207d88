import { cutsNeeded, fewestCuts } from '../../algorithms/fewest-cuts.ts';
import { leftmostCuts } from '../../algorithms/other-answers.ts';
import { levelWhere } from '../../examples/levels.ts';
import type { Level } from '../../level.ts';
import { hits } from '../../segment.ts';
import { slideCut } from '../slide-cut.ts';

const CUTS = 3;

function hasRoomToSlide(level: Level): boolean {
  const greedy = fewestCuts(level).cuts;
  const cuts = leftmostCuts(level);
  // A segment that ends on the way, but that an earlier cut holds, tempts the learner to stop short.
  const hasDecoy = level.some(({ end }) => cuts.some((cut, at) => cut <= end && end < greedy[at]));
  return (
    hasDecoy &&
    cuts.every(
      (cut, at) => cut < greedy[at] && !hits(cuts[at + 1], { start: cut, end: greedy[at] }),
    )
  );
}

export const first: typeof slideCut = {
  ...slideCut,
  revision: 1,
  generate(seed) {
    const passes = (level: Level): boolean => cutsNeeded(level) === CUTS && hasRoomToSlide(level);
    const level = levelWhere(seed, 7, passes);
    return { level, cuts: leftmostCuts(level) };
  },
};
