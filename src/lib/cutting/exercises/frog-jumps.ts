import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { pointsOf } from '../algorithms/crowds.ts';

/** The longest jump from each leaf. The frog starts on the first, and the bank follows the last. */
export type Pond = readonly number[];

const LEAVES = 19;

export const leafName = (leaf: number): string => String(leaf + 1);

export const frogAt = (done: readonly number[]): number => done.at(-1) ?? 0;

const reachOf = (pond: Pond, leaf: number): number => leaf + pond[leaf];

const inReach = (pond: Pond, leaf: number): number[] =>
  pointsOf({ start: leaf + 1, end: Math.min(LEAVES - 1, reachOf(pond, leaf)) });

/** The landings from this leaf on, each on the leaf that reaches furthest. */
function bestLandings(pond: Pond, leaf: number): number[] {
  if (reachOf(pond, leaf) >= LEAVES) return [];
  let next = leaf + 1;
  for (let other = next; other <= reachOf(pond, leaf); other++) {
    if (reachOf(pond, other) > reachOf(pond, next)) next = other;
  }
  return [next, ...bestLandings(pond, next)];
}

const isBest = (pond: Pond, leaf: number, next: number): boolean =>
  bestLandings(pond, next).length < bestLandings(pond, leaf).length;

/**
 * Each jump brings 4 or 5 more leaves in reach. One of the last three of them is the right one,
 * and the others all fall short of the next right one. Some have larger numbers even so.
 */
function randomPond(random: Random): number[] {
  const first = random.int(4, 5);
  const second = first + random.int(4, 5);
  const reaches = [first, second, Math.min(14, second + random.int(4, 5)), LEAVES];
  const landings = [...reaches.slice(0, -1).map((reach) => reach - random.int(0, 2)), LEAVES];
  const pond = [first];
  for (let jump = 0; jump < reaches.length - 1; jump++) {
    const nearest = pond.length;
    for (let leaf = nearest; leaf <= reaches[jump]; leaf++) {
      const longest = landings[jump + 1] - 1 - leaf;
      if (leaf === landings[jump]) pond.push(reaches[jump + 1] - leaf);
      else pond.push(leaf === nearest ? longest : random.int(Math.ceil(longest / 2), longest));
    }
  }
  while (pond.length < LEAVES) pond.push(random.int(2, 6));
  return pond;
}

export const frogJumps: StepExercise<Pond, number> = {
  id: 'cutting-frog-jumps',
  kind: 'perform',
  title: 'The way home',
  mistakes: {
    'out-of-reach': 'Chose a leaf that the frog cannot jump to',
    'longest-jump': 'Jumped as far as possible, onto a poor leaf',
    'poor-leaf': 'Chose a leaf from which more jumps are needed',
  },
  move: wholeNumber(0, LEAVES - 1),
  generate: (seed) => randomPond(createRandom(seed)),
  prompt: () =>
    'Get the frog from leaf 1 to the bank, at 20, in as few jumps as you can. Each leaf shows the longest jump from it: from a leaf with +3, the frog can go 1, 2 or 3 places forward.',
  question: (pond, done) =>
    `The frog is on leaf ${leafName(frogAt(done))}, and can jump up to ${count(pond[frogAt(done)], 'place')}. Where should it land?`,
  candidates: (pond) => [...pond.keys()],
  judge(pond, done, move) {
    const [leaf, name] = [frogAt(done), leafName(move)];
    const options = inReach(pond, leaf);
    if (!options.includes(move)) {
      return wrong(
        'out-of-reach',
        `From leaf ${leafName(leaf)} the frog jumps forward, and no further than ${leafName(options[options.length - 1])}.`,
      );
    }
    const jumps = done.length + 2 + bestLandings(pond, move).length;
    if (!isBest(pond, leaf, move)) {
      return wrong(
        move === reachOf(pond, leaf) ? 'longest-jump' : 'poor-leaf',
        `If it lands on leaf ${name}, the trip takes at least ${jumps} jumps. It can be done in fewer.`,
      );
    }
    return right(
      reachOf(pond, move) < LEAVES
        ? `From leaf ${name}, it can get as far as ${leafName(reachOf(pond, move))}.`
        : `From leaf ${name} it reaches the bank: ${jumps} jumps, and no frog can do better. The leaf whose own jump ends nearest to the bank is always a safe choice.`,
    );
  },
  modelMove: (pond, done) => bestLandings(pond, frogAt(done))[0],
  describe: (_pond, _done, move) => `Leaf ${leafName(move)}`,
  hints: () => [
    'Look one jump further. For each leaf in reach, how far could the frog get from there?',
    'Land on the leaf whose own longest jump ends nearest to the bank.',
  ],
};
