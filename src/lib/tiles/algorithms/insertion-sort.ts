import type { Steps } from '../../trace.ts';
import { afterNeighbourSwaps, type Row } from './inversions.ts';

export interface InsertionStep {
  readonly label: 'start' | 'take' | 'swap' | 'done';
  readonly row: Row;
  /** Where the strip in hand is now. */
  readonly place?: number;
  /** How many strips have been taken. They are the leftmost ones. */
  readonly taken: number;
  readonly swaps: number;
}

/** Returns the number of swaps. */
export function* insertionSort(strips: Row): Steps<InsertionStep, number> {
  let [row, swaps] = [strips, 0];
  yield { label: 'start', row, taken: 1, swaps };
  for (let next = 1; next < row.length; next++) {
    let place = next;
    yield { label: 'take', row, place, taken: next + 1, swaps };
    while (place > 0 && row[place - 1] > row[place]) {
      place--;
      swaps++;
      row = afterNeighbourSwaps(row, [place]);
      yield { label: 'swap', row, place, taken: next + 1, swaps };
    }
  }
  yield { label: 'done', row, taken: row.length, swaps };
  return swaps;
}
