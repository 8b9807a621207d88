import { count } from '../../words.ts';
import { countCrossings, placesInGoal, reversedGaps } from '../algorithms/crossings.ts';
import { nameOf, tableOf } from '../deck.ts';
import type { Pair } from '../schemas.ts';
import { overlap } from '../table.ts';

/** What stands between the reader's sequence, which is the first, and the goal. */
export function remarkOnCrossings({ deck, stacks: [yours, goal] }: Pair): string {
  const places = placesInGoal(yours, goal);
  if (!places) return 'These two do not hold the same patterns, so no swaps can reach the goal.';
  const pairs = reversedGaps(places).map((gap) => yours.slice(gap, gap + 2));
  if (pairs.length === 0) return 'No threads cross. You are at the goal.';
  const clear = pairs.find(([a, b]) => !overlap(tableOf(deck), a, b));
  const [first, second] = (clear ?? pairs[0]).map((pattern) => nameOf(deck, pattern));
  return clear
    ? `${count(countCrossings(places), 'crossing')}. The neighbours ${first} and ${second} are reversed, and they are clear of each other.`
    : `${first} and ${second} are reversed, but they overlap. So the goal breaks an arrow: it is a different stack.`;
}
