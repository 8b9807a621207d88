import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import type { Level } from '../level.ts';
import { firstToEnd, nameOf, uncut } from '../segment.ts';
import { pointsAround, pointSchema } from './shared/moves.ts';
import { sweepLevel } from './shared/sweep-level.ts';

export const nextCut: StepExercise<Level, number> = {
  id: 'cutting-next-cut',
  revision: 2,
  kind: 'predict',
  title: 'Where does the cut stop?',
  mistakes: {
    'not-far-enough': 'Did not move the cut left far enough',
    'too-far': 'Moved the cut further left than any end required',
  },
  move: pointSchema,
  generate: (seed) => [...sweepLevel(seed, 8, 3)].sort((a, b) => a.start - b.start),
  prompt: () =>
    'These segments are sorted by start. The sweep tries a cut at the end of the first one left, and moves it left when it must. Say where it makes each cut.',
  question(level, done) {
    const [first] = uncut(level, done);
    return `The cut is placed at ${first.end}, the end of ${nameOf(first)}. Where is it finally made?`;
  },
  openQuestion: (_, done) => `Where is cut ${done.length + 1} made?`,
  choices(level, done) {
    const left = uncut(level, done);
    return left.length > 0 ? pointsAround(firstToEnd(left).end, left[0].end, level) : [];
  },
  judge(level, done, move) {
    const first = firstToEnd(uncut(level, done));
    if (move === first.end) return right(`Yes. Nothing left ends before ${nameOf(first)} does.`);
    return move > first.end
      ? wrong('not-far-enough', `A cut at ${move} would miss ${nameOf(first)}, which ends sooner.`)
      : wrong(
          'too-far',
          `The cut only moves to the end of a segment, and none of those left ends at ${move}.`,
        );
  },
  modelMove: (level, done) => fewestCuts(level).cuts[done.length],
  describe: (_level, _done, move) => `At ${move}`,
  hints: (level, done) => [
    'Go down the list. Each segment that ends before the cut pulls it left.',
    `Of the segments left, ${nameOf(firstToEnd(uncut(level, done)))} ends first.`,
  ],
};
