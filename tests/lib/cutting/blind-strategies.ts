import { fewestCuts } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { anyPoint } from '../../../src/lib/cutting/exercises/shared/moves.ts';
import { touch } from '../../../src/lib/cutting/segment.ts';
import { least } from '../../support/blind-strategies.ts';

const clearOfStars = (level, done) =>
  [...level.keys()].filter((at) => !done.some((star) => touch(level[star], level[at])));

const randomBuild = ({ random }) =>
  Array.from({ length: random.int(2, 6) }, () => {
    const [start, end] = [0, 1].map(() => random.pick(anyPoint.candidates())).sort((a, b) => a - b);
    return { start, end };
  });

export const plans = {
  'cutting-what-melts': { tricks: { 'answer 3, 2, 1': ({ done }) => 3 - done.length } },
  'cutting-pick-witness': {
    tricks: {
      'take the shortest': ({ instance: level, done }) =>
        least(clearOfStars(level, done), (at) => level[at].end - level[at].start),
    },
  },
  'cutting-slide-cut': {
    moves: anyPoint.candidates,
    tricks: {
      'recite the sweep': ({ instance, done }) => fewestCuts(instance.level).cuts[done.length],
    },
  },
  'cutting-fool-shortest': { randomBuild },
  'cutting-fool-busiest': { randomBuild },
};

export const stillWeak = [
  'cutting-next-cut',
  'cutting-pick-witness',
  'cutting-place-cuts',
  'cutting-slide-cut',
  'cutting-what-melts',
];
