import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { leftmostCuts } from '../algorithms/other-answers.ts';
import { list } from '../../words.ts';
import { cutsNeeded, fewestCuts } from '../algorithms/fewest-cuts.ts';
import { levelWhere } from '../examples/levels.ts';
import type { Level } from '../level.ts';
import { firstToEnd, hits, nameOf, uncut, type Segment } from '../segment.ts';
import { pointSchema } from './shared/moves.ts';

export interface Answered {
  readonly level: Level;
  /** Ascending. They hit every segment, and each can still slide right. */
  readonly cuts: readonly number[];
}

const CUTS = 3;

/** Where the cuts stand once the first ones have slid. */
export const cutsNow = ({ cuts }: Answered, done: readonly number[]): number[] => [
  ...done,
  ...cuts.slice(done.length),
];

/** The segments that only the next cut to slide hits. */
function relyingOnNext(instance: Answered, done: readonly number[]): Segment[] {
  return uncut(instance.level, cutsNow(instance, done).toSpliced(done.length, 1));
}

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

export const slideCut: StepExercise<Answered, number> = {
  id: 'cutting-slide-cut',
  kind: 'perform',
  title: 'Slide them over',
  mistakes: {
    frees: 'Slid a cut past the end of a segment that relied on it',
    'stops-short': 'Stopped while the cut could still slide safely',
  },
  move: pointSchema,
  generate(seed) {
    const passes = (level: Level): boolean => cutsNeeded(level) === CUTS && hasRoomToSlide(level);
    const level = levelWhere(seed, 7, passes);
    return { level, cuts: leftmostCuts(level) };
  },
  prompt: ({ cuts }) =>
    `Cuts at ${list(cuts)} hit every segment. Take them from left to right, and slide each as far right as it can go without setting a segment free.`,
  question: ({ cuts }, done) => `How far can the cut at ${cuts[done.length]} slide?`,
  judge(instance, done, move) {
    const relying = relyingOnNext(instance, done);
    const first = firstToEnd(relying);
    if (move === first.end)
      return right(`Yes. One step more, and ${nameOf(first)} would come free.`);
    const [freed] = uncut(relying, [move]);
    return freed
      ? wrong('frees', `At ${move}, no cut would hit ${nameOf(freed)}.`)
      : wrong(
          'stops-short',
          `Nothing comes free at ${move}, but nothing does at ${move + 1} either. Keep sliding.`,
        );
  },
  modelMove: (instance, done) =>
    done.length < CUTS ? firstToEnd(relyingOnNext(instance, done)).end : undefined,
  describe: ({ cuts }, done, move) => `Slide ${cuts[done.length]} to ${move}`,
  hints: (instance, done) => [
    'A segment with two dots can safely lose one. Look at those that only this cut hits.',
    `Of the segments that rely on this cut, ${nameOf(firstToEnd(relyingOnNext(instance, done)))} ends first.`,
  ],
};
