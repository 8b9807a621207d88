import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import { LONGEST, USUAL_RANGE, type Level } from '../level.ts';
import { names } from '../narrate/phrases.ts';
import { firstToEnd, hits, lowest, nameOf, uncut, type Segment } from '../segment.ts';
import { anyPoint, pointSchema } from './shared/moves.ts';
import { withoutFaults } from './shared/without-faults.ts';

const SIZE = 9;
const CUTS = 4;

/** Each cut must have at most two right places, and each losing rule may find one, but not the last. */
function faultsIn(level: Level): number {
  const { cuts } = fewestCuts(level);
  if (cuts.length !== CUTS) return SIZE * Math.abs(cuts.length - CUTS);
  let faults = SIZE - new Set(level.map(({ start, end }) => start * 100 + end)).size;
  const wins = { startsFirst: 0, shortest: 0 };
  let left = level;
  for (const cut of cuts) {
    faults += Number(!left.some(({ start }) => start === cut || start === cut - 1));
    const weight = cut === cuts[CUTS - 1] ? 2 : 1;
    wins.startsFirst += weight * Number(lowest(left, ({ start }) => start).end === cut);
    wins.shortest += weight * Number(lowest(left, ({ start, end }) => end - start).end === cut);
    left = uncut(left, [cut]);
  }
  return faults + Math.max(0, wins.startsFirst - 1) + Math.max(0, wins.shortest - 1);
}

export const placeCuts: StepExercise<Level, number> = {
  id: 'cutting-place-cuts',
  revision: 2,
  kind: 'perform',
  title: 'Be the sweep',
  mistakes: {
    'too-late': 'Cut past the segment that ends first',
    'too-early': 'Cut too early, missing a segment that the same cut could hit',
  },
  move: pointSchema,
  ...anyPoint,
  generate(seed) {
    const random = createRandom(seed);
    const last = random.int(USUAL_RANGE.end - 8, USUAL_RANGE.end);
    const first = random.int(USUAL_RANGE.start, last - 19);
    const anySegment = (): Segment => {
      const length = random.int(1, LONGEST);
      const start = random.int(first, last - length);
      return { start, end: start + length };
    };
    return withoutFaults(random, SIZE, anySegment, faultsIn);
  },
  prompt: () =>
    'Clear the level from left to right. Each cut must hit the segment that ends first, and take as many others with it as it can.',
  question: (_level, done) => `Where does cut ${done.length + 1} go?`,
  judge(level, done, move) {
    const left = uncut(level, done);
    const first = firstToEnd(left);
    if (!hits(move, first)) {
      const mistake = move > first.end ? 'too-late' : 'too-early';
      return wrong(mistake, `That cut misses ${nameOf(first)}, which ends first.`);
    }
    const caught = left.filter((segment) => hits(first.end, segment));
    const missed = uncut(caught, [move]);
    if (missed.length > 0) {
      return wrong(
        'too-early',
        `That cut misses ${names(missed)}. Further right it would hit more, and still hit ${nameOf(first)}.`,
      );
    }
    const aside =
      move === first.end ? '' : ` The sweep would cut at ${first.end}, which melts the same.`;
    return right(`That melts ${names(caught)}.${aside}`);
  },
  modelMove: (level, done) => fewestCuts(uncut(level, done)).cuts[0],
  describe: (_level, _done, move) => `Cut at ${move}`,
  hints: (level, done) => [
    'Ignore the starts for a moment. Which of the segments left ends first?',
    `${nameOf(firstToEnd(uncut(level, done)))} ends first. Cut as far right as you can while still hitting it.`,
  ],
};
