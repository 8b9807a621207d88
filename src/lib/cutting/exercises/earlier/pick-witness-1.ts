import { right, wrong, type StepExercise } from '../../../exercise/types.ts';
import { wholeNumber } from '../../../schema.ts';
import { cutsNeeded, witnessOf } from '../../algorithms/fewest-cuts.ts';
import { levelWhere } from '../../examples/levels.ts';
import type { Level } from '../../level.ts';
import { firstToEnd, lowest, nameOf, touch } from '../../segment.ts';

const SIZE = 10;
const STARS = 4;

const clearOf = (level: Level, starred: readonly number[]): Level =>
  level.filter((segment) => !starred.some((index) => touch(level[index], segment)));

const canFinish = (level: Level, starred: readonly number[]): boolean =>
  starred.length + cutsNeeded(clearOf(level, starred)) === STARS;

/** Several first picks lead nowhere, and the segment that starts first is one of them. */
function hasDeadEnds(level: Level): boolean {
  const deadEnds = level.filter((_, index) => !canFinish(level, [index]));
  return deadEnds.length >= 4 && deadEnds.includes(lowest(level, ({ start }) => start));
}

export const first: StepExercise<Level, number> = {
  id: 'cutting-pick-witness',
  revision: 1,
  kind: 'perform',
  title: 'Find a witness',
  mistakes: {
    touches: 'Starred two segments that share a point',
    'dead-end': 'Starred a segment that leaves too little room for the rest',
  },
  move: wholeNumber(0, SIZE - 1),
  generate: (seed) =>
    levelWhere(seed, SIZE, (level) => cutsNeeded(level) === STARS && hasDeadEnds(level)),
  prompt: () =>
    `Prove that this level needs ${STARS} cuts: star ${STARS} segments, no two of which share a point. Any ${STARS} that work will do.`,
  question: (_level, done) => `Which segment gets star ${done.length + 1} of ${STARS}?`,
  candidates: (level) => [...level.keys()],
  judge(level, done, move) {
    const name = nameOf(level[move]);
    if (done.includes(move)) return wrong('touches', `${name} has a star already.`);
    const other = done.map((index) => level[index]).find((each) => touch(each, level[move]));
    if (other) {
      const shared = Math.max(other.start, level[move].start);
      return wrong(
        'touches',
        `${name} touches ${nameOf(other)}: one cut at ${shared} would hit both.`,
      );
    }
    if (!canFinish(level, [...done, move])) {
      return wrong(
        'dead-end',
        `${name} is in the way of too many others. With it, there is no room for ${STARS} stars.`,
      );
    }
    return right(
      done.length + 1 < STARS
        ? `${name} needs a cut of its own.`
        : `${STARS} segments, no two touching. Nobody can clear this level with ${STARS - 1} cuts.`,
    );
  },
  modelMove(level, done) {
    const [next] = witnessOf(clearOf(level, done));
    return next && level.indexOf(next);
  },
  describe: (level, _done, move) => `Star ${nameOf(level[move])}`,
  hints: (level, done) => [
    'A segment that ends early leaves the most room for the others.',
    `Among those that touch no star, look for the earliest end. It is at ${firstToEnd(clearOf(level, done)).end}.`,
  ],
};
