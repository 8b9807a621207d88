import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { crowdAt, pointsOf } from '../algorithms/crowds.ts';
import { levelWhere } from '../examples/levels.ts';
import { USUAL_RANGE, type Level } from '../level.ts';
import { names } from '../narrate/phrases.ts';
import { hits, nameOf, uncut, type Segment } from '../segment.ts';

export interface PlannedCuts {
  readonly level: Level;
  readonly cuts: readonly number[];
}

const SIZE = 10;
const MOST_MELTED = 4;
const ROUNDS = 3;

const leftAfter = ({ level, cuts }: PlannedCuts, done: readonly number[]): Level =>
  uncut(level, cuts.slice(0, done.length));

/** Each cut is on the very tip of a segment, and melts as many as it is told to. */
function planCuts(level: Level, points: readonly number[], melts: readonly number[]): number[] {
  const cuts: number[] = [];
  for (const amount of melts) {
    const left = uncut(level, cuts);
    const isOnTip = (at: number): boolean =>
      left.some(({ start, end }) => at === start || at === end);
    const cut = points.find((at) => crowdAt(left, at) === amount && isOnTip(at));
    if (cut === undefined) break;
    cuts.push(cut);
  }
  return cuts;
}

const question = ({ cuts }: { cuts: readonly number[] }, done: readonly number[]): string =>
  `How many segments does the cut at ${cuts[done.length]} melt?`;

export const whatMelts: StepExercise<PlannedCuts, number> = {
  id: 'cutting-what-melts',
  revision: 2,
  kind: 'predict',
  title: 'What melts?',
  mistakes: {
    'missed-tip': 'Forgot that a cut on a segment’s very end hits it',
    miscounted: 'Miscounted the segments on the line',
  },
  move: wholeNumber(0, SIZE),
  generate(seed) {
    const random = createRandom(seed);
    const points = random.shuffled(pointsOf(USUAL_RANGE));
    let melts = [SIZE];
    while (melts.reduce((sum, amount) => sum + amount) >= SIZE) {
      melts = Array.from({ length: ROUNDS }, () => random.int(1, MOST_MELTED));
    }
    const cutsOn = (level: Level): number[] => planCuts(level, points, melts);
    const level = levelWhere(random.seed(), SIZE, (each) => {
      const cuts = cutsOn(each);
      const isHitTwice = (segment: Segment): boolean =>
        cuts.filter((cut) => hits(cut, segment)).length > 1;
      return cuts.length === ROUNDS && each.some(isHitTwice);
    });
    return { level, cuts: cutsOn(level) };
  },
  prompt: ({ cuts }) =>
    `Someone cuts at ${cuts.join(', then at ')}. Say how many segments each cut melts. A segment melts only once.`,
  question,
  openQuestion: question,
  choices: () => pointsOf({ start: 1, end: MOST_MELTED + 1 }),
  judge(instance, done, move) {
    const cut = instance.cuts[done.length];
    const melted = leftAfter(instance, done).filter((segment) => hits(cut, segment));
    if (move === melted.length) return right(`Yes: ${names(melted)}.`);
    const grazed = melted.find(({ start, end }) => cut === start || cut === end);
    return grazed && move < melted.length
      ? wrong(
          'missed-tip',
          `More than that. Did you count ${nameOf(grazed)}? A segment’s tips are part of it.`,
        )
      : wrong(
          'miscounted',
          `Fewer than that. A segment must start by ${cut}, end at ${cut} or later, and still be there.`,
        );
  },
  modelMove: (instance, done) =>
    done.length < ROUNDS
      ? crowdAt(leftAfter(instance, done), instance.cuts[done.length])
      : undefined,
  describe: (_instance, _done, move) => count(move, 'segment'),
  hints: ({ cuts }, done) => [
    `Go down the segments one by one, and ask whether ${cuts[done.length]} lies between their two numbers.`,
    `A segment that starts or ends exactly at ${cuts[done.length]} melts too, and there is one here.`,
  ],
};
