import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { cutsNeeded, witnessOf } from '../algorithms/fewest-cuts.ts';
import type { Level } from '../level.ts';
import { firstToEnd, lowest, nameOf, touch, type Segment } from '../segment.ts';
import { chainOf, earlyDecoy, shortDecoy } from './shared/hidden-chain.ts';

const SIZE = 11;
const STARS = 4;

export const clearOf = (level: Level, starred: readonly number[]): Level =>
  level.filter((segment) => !starred.some((index) => touch(level[index], segment)));

const canFinish = (level: Level, starred: readonly number[]): boolean =>
  starred.length + cutsNeeded(clearOf(level, starred)) === cutsNeeded(level);

/** Only one witness, among segments that are both shorter and longer than its own. */
function randomLevel(random: Random): Level {
  const upTo = (min: number, max: number): number[] =>
    Array.from({ length: STARS }, () => random.int(min, max));
  const chain = chainOf(upTo(0, 2), upTo(3, 7));
  const offset = random.int(0, STARS - 2);
  const decoys = Array.from({ length: SIZE - STARS }, (_, at) => {
    const place = (at + offset) % (STARS - 1);
    const hasGap = chain[place].start > (place > 0 ? chain[place - 1].end + 1 : 0);
    if (at < STARS - 1) return shortDecoy(chain, place, [random.int(0, 1), random.int(0, 1)]);
    return hasGap ? earlyDecoy(random, chain, place) : shortDecoy(chain, place, upTo(0, 2));
  });
  return random
    .shuffled([...chain, ...decoys])
    .map(({ start, end }) => ({ start: start + 1, end: end + 1 }));
}

/** The names differ. The witness lacks the shortest, the one of middle length and the first to start. */
function needsTheIdea(level: Level): boolean {
  const witness = witnessOf(level);
  const byLength = [...level].sort((a, b) => a.end - a.start - (b.end - b.start));
  const leads = (measure: (of: Segment) => number): boolean =>
    measure(lowest(witness, measure)) === measure(lowest(level, measure));
  return (
    new Set(level.map((segment) => nameOf(segment))).size === SIZE &&
    !witness.includes(byLength[SIZE >> 1]) &&
    !leads(({ start }) => start) &&
    !leads(({ start, end }) => end - start)
  );
}

export const pickWitness: StepExercise<Level, number> = {
  id: 'cutting-pick-witness',
  revision: 2,
  kind: 'perform',
  title: 'Find a witness',
  mistakes: {
    touches: 'Starred two segments that share a point',
    'dead-end': 'Starred a segment that leaves too little room for the rest',
  },
  move: wholeNumber(0, SIZE - 1),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const level = randomLevel(random);
      if (needsTheIdea(level)) return level;
    }
  },
  prompt(level) {
    const stars = cutsNeeded(level);
    return `To prove that this level needs ${stars} cuts, find ${stars} segments, no two of which share a point. Star any ${stars - 1} of them. The last one then gets its star by itself.`;
  },
  question: (_level, done) => `Which segment gets star ${done.length + 1}?`,
  candidates: (level) => [...level.keys()],
  judge(level, done, move) {
    const [name, stars] = [nameOf(level[move]), cutsNeeded(level)];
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
        `${name} is in the way of too many others. With it, there is no room for ${stars} stars.`,
      );
    }
    const [last] = clearOf(level, [...done, move]);
    return right(
      done.length + 1 < stars - 1
        ? `${name} needs a cut of its own.`
        : `${nameOf(last)} gets the last star, and no two stars touch. Nobody can clear this level with ${count(stars - 1, 'cut')}.`,
    );
  },
  modelMove(level, done) {
    const [next] = witnessOf(clearOf(level, done));
    return done.length < cutsNeeded(level) - 1 ? level.indexOf(next) : undefined;
  },
  describe: (level, _done, move) => `Star ${nameOf(level[move])}`,
  hints: (level, done) => [
    'A segment that ends early leaves the most room for the others.',
    `Among those that touch no star, look for the earliest end. It is at ${firstToEnd(clearOf(level, done)).end}.`,
  ],
};
