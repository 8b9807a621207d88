import type { Random } from '../../random.ts';
import { afterSwaps, cyclesOf, inOrder } from './cycles.ts';
import type { Groups } from './look-alikes.ts';
import { wrongPlaces } from './par.ts';

const TRIES = 40;

/**
 * Prefers many wrong places, then two cycles or more, so that a careless swap can cost something.
 * It never looks solved, unless all the pieces look alike.
 */
export function shuffle(tiles: number, random: Random, groups?: Groups): number[] {
  const merit = (shows: number[]): number =>
    2 * wrongPlaces(shows, groups).length + Number(cyclesOf(shows).length > 1);
  const unlikeTheFirst = groups ? groups.findIndex((group) => group !== groups[0]) : tiles - 1;
  let best = afterSwaps(inOrder(tiles), [[0, Math.max(0, unlikeTheFirst)]]);
  let bestMerit = merit(best);
  for (let tries = 0; tries < TRIES && bestMerit <= 2 * tiles; tries++) {
    const candidate = random.shuffled(inOrder(tiles));
    if (merit(candidate) > bestMerit) [best, bestMerit] = [candidate, merit(candidate)];
  }
  return best;
}
