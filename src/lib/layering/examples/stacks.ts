import { createRandom } from '../../random.ts';
import { allShow, deal, EASY_TO_SEE } from './deal.ts';
import { CLASSIC, FULL, tableOf } from '../deck.ts';
import { fallLevels } from '../algorithms/fast/heights.ts';
import { onTopLevels } from '../algorithms/on-top.ts';
import { difference } from '../picture.ts';
import type { Pair, Stack } from '../schemas.ts';
import { facetsOf } from '../shape.ts';
import { sameSequence } from '../algorithms/steps.ts';
import { harmlessGaps, swapAtRandom, swapAt } from '../algorithms/swaps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

/** A handsome stack with at least two harmless swaps on offer. */
export function exampleStack(
  seed: number,
  size: number,
  suits: (sequence: Sequence, table: Table) => boolean = () => true,
): Stack {
  const table = tableOf(FULL);
  const sequence = deal(
    FULL,
    size,
    createRandom(seed),
    (dealt) =>
      harmlessGaps(dealt, table).length >= 2 && suits(dealt, table) && allShow(FULL, dealt),
  );
  return { deck: FULL, sequence };
}

/** Two different orders of one stack: an odd number of swaps never leads back to the start. */
export function examplePair(seed: number, size: number): Pair {
  const { deck, sequence } = exampleStack(seed, size);
  return { deck, stacks: [sequence, swapAtRandom(sequence, tableOf(deck), 3, createRandom(seed))] };
}

/** A stack beside itself, before the reader has swapped anything. */
export const unswapped = ({ deck, sequence }: Stack): Pair => ({
  deck,
  stacks: [sequence, sequence],
});

export const rulesDisagree = (sequence: Sequence, table: Table): boolean =>
  !sameSequence(onTopLevels(sequence, table), fallLevels(sequence, table));

/** Swapping any two neighbours that overlap makes a change that is easy to spot. */
export const overlapsShow = (sequence: Sequence, table: Table): boolean =>
  sequence
    .slice(1)
    .every(
      (second, gap) =>
        !overlap(table, sequence[gap], second) ||
        facetsOf(difference(FULL, sequence, swapAt(sequence, gap))).length >= EASY_TO_SEE,
    );

/** The stacks that the lessons discuss. */
export const TWO_ORDERS: Pair = {
  deck: CLASSIC,
  stacks: [
    [3, 2, 1, 6, 5],
    [3, 1, 2, 5, 6],
  ],
};
export const SWAPS_EXAMPLE: Sequence = [3, 1, 2, 5, 6];
export const FALLING_EXAMPLE: Sequence = [0, 3, 1, 7, 2];
export const ORDERS_EXAMPLE: Sequence = [1, 3, 7, 2, 8];
export const CROSSINGS_EXAMPLE: Pair = { deck: FULL, stacks: [ORDERS_EXAMPLE, [7, 1, 3, 8, 2]] };
