import { createRandom, deriveSeed } from '../../../random.ts';
import { wholeNumber } from '../../../schema.ts';
import { crowdAt, pointsOf } from '../../algorithms/crowds.ts';
import { levelWhere } from '../../examples/levels.ts';
import { USUAL_RANGE, type Level } from '../../level.ts';
import { uncut } from '../../segment.ts';
import { whatMelts } from '../what-melts.ts';

const SIZE = 8;
const ROUNDS = 3;

/** Each cut grazes the very tip of a segment, and the first is one of the busier ones. */
function planCuts(level: Level, seed: number): number[] {
  const points = createRandom(seed).shuffled(pointsOf(USUAL_RANGE));
  const cuts: number[] = [];
  for (const least of [3, 2, 1]) {
    const left = uncut(level, cuts);
    const grazes = (at: number): boolean =>
      left.some(({ start, end }) => at === start || at === end);
    const cut = points.find((at) => grazes(at) && crowdAt(left, at) >= least);
    if (cut !== undefined) cuts.push(cut);
  }
  return cuts;
}

export const first: typeof whatMelts = {
  ...whatMelts,
  revision: 1,
  move: wholeNumber(0, SIZE),
  generate(seed) {
    const order = deriveSeed(seed, 'cuts');
    const level = levelWhere(seed, SIZE, (each) => planCuts(each, order).length === ROUNDS);
    return { level, cuts: planCuts(level, order) };
  },
  choices: ({ level, cuts }, done) =>
    pointsOf({ start: 0, end: uncut(level, cuts.slice(0, done.length)).length }),
};
