import { finish, type Steps } from '../../trace.ts';
import { afterSwaps, checkPermutation, type Shuffle, type Swap } from './cycles.ts';

export interface SwapStep {
  readonly label: 'start' | 'look' | 'follow' | 'swap' | 'done';
  readonly place?: number;
  readonly home?: number;
  /** Shared by all the steps. Only the first `made` have happened at this one. */
  readonly swaps: readonly Swap[];
  readonly made: number;
}

export function* sendHome(shuffle: Shuffle): Steps<SwapStep, Swap[]> {
  const shows = [...shuffle];
  const swaps: Swap[] = [];
  const snapshot = (label: SwapStep['label'], place?: number, home?: number): SwapStep => ({
    label,
    place,
    home,
    swaps,
    made: swaps.length,
  });
  yield snapshot('start');
  for (let place = 0; place < shows.length; place++) {
    yield snapshot('look', place);
    while (shows[place] !== place) {
      const home = shows[place];
      yield snapshot('follow', place, home);
      swaps.push([place, home]);
      [shows[place], shows[home]] = [shows[home], shows[place]];
      yield snapshot('swap', place, home);
    }
  }
  yield snapshot('done');
  return swaps;
}

/** Swaps of places that sort a permutation of 0..n-1. No shorter list does. */
export function fewestSwaps(permutation: readonly number[]): [number, number][] {
  checkPermutation(permutation);
  return finish(sendHome(permutation));
}

/** The best that a player can still do after opening with `first`. */
export function swapsStartingWith(first: Swap, shows: Shuffle): Swap[] {
  return [first, ...fewestSwaps(afterSwaps(shows, [first]))];
}
