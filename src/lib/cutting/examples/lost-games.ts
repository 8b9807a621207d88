import * as v from 'valibot';
import { createRandom, deriveSeed } from '../../random.ts';
import { wholeNumber, type Schema } from '../../schema.ts';
import type { PlayedGame } from '../algorithms/can-still-win.ts';
import type { Segment } from '../segment.ts';

/** All that is kept of a lost game: its number of cuts, and which of them lost it, from 1. */
export interface Loss {
  readonly count: number;
  readonly fatal: number;
}

export const FEWEST_CUTS = 2;
export const MOST_CUTS = 4000;
export const FIRST_LOSS: Loss = { count: 1000, fatal: 683 };

export const lossSchema: Schema<Loss> = v.pipe(
  v.object({ count: wholeNumber(FEWEST_CUTS, MOST_CUTS), fatal: wholeNumber(1, MOST_CUTS) }),
  v.check(({ count, fatal }) => fatal <= count),
);

export const randomLoss = (seed: number, count: number): Loss => ({
  count,
  fatal: createRandom(seed).int(1, count),
});

/** The level is a row of groups. The segments of a group share just one point. */
export const GROUP_SIZE = 3;
export const GROUP_WIDTH = 8;
const SHARE_OF_LATER_SLIPS = 0.3;

function play({ count, fatal }: Loss): PlayedGame {
  const random = createRandom(deriveSeed('lost game', count, fatal));
  const shared = Array.from({ length: count }, (_, group) => GROUP_WIDTH * group + 4);
  const segments = shared.flatMap((at): Segment[] => [
    { start: at - random.int(1, 3), end: at },
    { start: at - random.int(1, 2), end: at + random.int(2, 4) },
    { start: at, end: at + random.int(1, 3) },
  ]);
  // The player slips again later, so the segments that are left do not show which slip came first.
  const cuts = random.shuffled(shared).map((at, index) => {
    const slips = index + 1 === fatal || (index >= fatal && random.float() < SHARE_OF_LATER_SLIPS);
    return slips ? at + random.pick([-1, 1]) : at;
  });
  return { segments, cuts };
}

const played = new WeakMap<Loss, PlayedGame>();

/** A level that needs exactly `count` cuts, and the cuts of someone who lost it at cut `fatal`. */
export function lostGame(loss: Loss): PlayedGame {
  const game = played.get(loss) ?? play(loss);
  played.set(loss, game);
  return game;
}
