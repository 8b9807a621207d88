import { withoutAt } from '../../lists.ts';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import { USUAL_RANGE, type Level } from '../level.ts';
import { firstToEnd, nameOf, uncut, type Segment } from '../segment.ts';
import { pointSchema } from './shared/moves.ts';
import { withoutFaults } from './shared/without-faults.ts';

export interface Answered {
  readonly level: Level;
  /** In the order in which they slide. Together they hit every segment. */
  readonly cuts: readonly number[];
}

/** How many of the cuts slide. */
const CUTS = 3;
const SIZE = 9;

/** Where the cuts stand once the first ones have slid. */
export const cutsNow = ({ cuts }: Answered, done: readonly number[]): number[] => [
  ...done,
  ...cuts.slice(done.length),
];

/** The segments that only the next cut to slide hits. */
function relyingOnNext(instance: Answered, done: readonly number[]): Segment[] {
  return uncut(instance.level, withoutAt(cutsNow(instance, done), done.length));
}

/**
 * Each cut must have room to slide, and stop short of the next cut. On the way it passes as many ends
 * as `passes` says, of segments that another cut hits. At most one stops where the sweep cuts.
 */
function faultsIn(instance: Answered, passes: readonly number[]): number {
  const { level, cuts } = instance;
  const sweep = fewestCuts(level).cuts;
  let faults = level.length - new Set(level.map(({ start, end }) => start * 100 + end)).size;
  const done: number[] = [];
  for (const [turn, wanted] of passes.entries()) {
    const cut = cuts[turn];
    const ends = relyingOnNext(instance, done).map(({ end }) => end);
    const limit = Math.min(...ends);
    if (limit === cut || limit >= (done.at(-1) ?? Infinity)) return faults + 4 * (CUTS - turn);
    const passed = new Set(level.map(({ end }) => end).filter((end) => cut < end && end < limit));
    faults += Math.abs(passed.size - wanted);
    done.push(limit);
  }
  return faults + Math.max(0, done.filter((at) => sweep.includes(at)).length - 1);
}

export const slideCut: StepExercise<Answered, number> = {
  id: 'cutting-slide-cut',
  revision: 2,
  kind: 'perform',
  title: 'Slide them over',
  mistakes: {
    frees: 'Slid a cut past the end of a segment that relied on it',
    'stops-short': 'Stopped while the cut could still slide safely',
  },
  move: pointSchema,
  generate(seed) {
    const random = createRandom(seed);
    // Close enough together for a segment to reach two points past the next cut.
    const cuts = [random.int(2, 4)];
    while (cuts.length <= CUTS) cuts.unshift(cuts[0] + random.int(5, 6));
    const passes = random.shuffled([0, 1, 2]);
    const segmentAt = (): Segment => {
      const cut = random.pick(cuts);
      return {
        start: Math.max(USUAL_RANGE.start, cut - random.int(0, 7)),
        end: Math.min(USUAL_RANGE.end, cut + random.int(1, 8)),
      };
    };
    const level = withoutFaults(random, SIZE, segmentAt, (each) =>
      faultsIn({ level: each, cuts }, passes),
    );
    return { level: random.shuffled(level), cuts };
  },
  prompt: ({ cuts }) =>
    `Cuts at ${list([...cuts].sort((a, b) => a - b))} hit every segment. Slide the cut at ${cuts.slice(0, CUTS).join(', then the one at ')}. Take each as far right as it can go while every segment is still hit by some cut.`,
  question: ({ cuts }, done) => `How far can the cut at ${cuts[done.length]} slide?`,
  judge(instance, done, move) {
    const relying = relyingOnNext(instance, done);
    const first = firstToEnd(relying);
    if (move === first.end)
      return right(`Yes. One step more, and no cut would hit ${nameOf(first)}.`);
    const [freed] = uncut(relying, [move]);
    return freed
      ? wrong('frees', `At ${move}, no cut would hit ${nameOf(freed)}.`)
      : wrong(
          'stops-short',
          `Every segment is still hit at ${move}, but also at ${move + 1}. Keep sliding.`,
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
