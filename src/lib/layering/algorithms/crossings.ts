import type { Sequence } from '../table.ts';
import { trackedItems } from './swaps.ts';

/**
 * Where the goal has each pattern of a sequence, from 0. Copies of a pattern keep their order.
 * Undefined unless the two hold the same patterns.
 */
export function placesInGoal(sequence: Sequence, goal: Sequence): number[] | undefined {
  const [items, wanted] = [sequence, goal].map(trackedItems);
  if (items.length !== wanted.length || items.some(({ key }, at) => key !== wanted[at].key)) {
    return undefined;
  }
  const places = [...sequence.keys()];
  for (const [index, { at }] of items.entries()) places[at] = wanted[index].at;
  return places;
}

/** The gaps between neighbours that the goal has the other way round. */
export const reversedGaps = (places: readonly number[]): number[] =>
  [...places.keys()].filter((gap) => places[gap] > places[gap + 1]);

/** How many pairs, neighbours or not, the goal has the other way round. */
export const countCrossings = (places: readonly number[]): number =>
  places.flatMap((place, at) => places.slice(at).filter((later) => later < place)).length;
