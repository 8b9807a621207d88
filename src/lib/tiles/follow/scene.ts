import { numbersOf } from '../../program-trace/follow/heap.ts';
import type { Scene } from '../../program-trace/follow/run.ts';
import type { Heap } from '../../program-trace/values.ts';
import { afterSwaps, type Shuffle, type Swap } from '../algorithms/cycles.ts';
import { asSwaps } from '../read/read-answers.ts';

/**
 * The program's own board, which shows a piece twice in the middle of a swap. If it keeps none,
 * the board that its swaps so far would leave.
 */
export function boardIn(shows: Shuffle, { readings, parts }: Scene<Swap>, heap: Heap): Shuffle {
  const own = readings
    .filter(({ meaning }) => meaning.as === 'board')
    .map(({ value }) => numbersOf(value, heap))
    .find((board) => board?.length === shows.length && board.every((piece) => piece in shows));
  return (
    own ??
    afterSwaps(
      shows,
      parts.filter((swap) => asSwaps([swap], shows.length)),
    )
  );
}
