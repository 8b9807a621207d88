import * as v from 'valibot';
import { createRandom, type Random } from '../../random.ts';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import { finish } from '../../trace.ts';
import { parentOf } from '../algorithms/sift.ts';
import { useHeap, type HeapScript } from '../algorithms/use-heap.ts';

/** Four full levels. */
export const MOST_IN_HEAP = 15;
export const MOST_HEAP_MOVES = 40;
export const LARGEST_IN_HEAP = 99;

export const FIRST_HEAP: HeapScript = {
  numbers: [12, 25, 17, 31, 40, 22, 19, 56, 38, 47],
  moves: [15, 'take', 9, 'take', 'take'],
};

/** The first place that holds a smaller number than its parent does, or -1 in a heap. */
export const firstOutOfOrder = (numbers: readonly number[]): number =>
  numbers.findIndex((number, place) => place > 0 && number < numbers[parentOf(place)]);

const number = wholeNumber(0, LARGEST_IN_HEAP);

export const heapScriptSchema: Schema<HeapScript> = v.pipe(
  v.object({
    numbers: listOf(number, MOST_IN_HEAP),
    moves: listOf(
      v.custom<number | 'take'>((move) => move === 'take' || v.is(number, move)),
      MOST_HEAP_MOVES,
    ),
  }),
  v.check(({ numbers }) => firstOutOfOrder(numbers) < 0),
);

export const heapOf = (numbers: readonly number[]): number[] =>
  finish(useHeap({ numbers: [], moves: numbers }));

export const twoDigitNumbers = (random: Random): number[] =>
  random.shuffled(Array.from({ length: 90 }, (_, at) => at + 10));

export function exampleHeap(seed: number): HeapScript {
  const random = createRandom(seed);
  const [first, second, ...rest] = twoDigitNumbers(random);
  const numbers = heapOf(rest.slice(0, random.int(7, 12)));
  return { numbers, moves: [first, 'take', second, 'take'] };
}
