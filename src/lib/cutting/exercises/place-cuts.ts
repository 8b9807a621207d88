import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import type { Level } from '../level.ts';
import { names } from '../narrate/phrases.ts';
import { firstToEnd, hits, nameOf, uncut } from '../segment.ts';
import { anyPoint, pointSchema } from './shared/moves.ts';
import { sweepLevel } from './shared/sweep-level.ts';

export const placeCuts: StepExercise<Level, number> = {
  id: 'cutting-place-cuts',
  kind: 'perform',
  title: 'Be the sweep',
  mistakes: {
    'too-late': 'Cut past the segment that ends first',
    'too-early': 'Cut too early, missing a segment that the same cut could hit',
  },
  move: pointSchema,
  ...anyPoint,
  generate: (seed) => sweepLevel(seed, 9, 4),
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
