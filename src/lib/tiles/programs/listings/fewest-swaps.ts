import { defineListing, type Listing } from '../../../listing.ts';
import type { Shuffle } from '../../algorithms/cycles.ts';
import javascript from './generated/fewest-swaps.js.ts';
import pseudocode from './generated/fewest-swaps.pseudo.ts';
import python from './generated/fewest-swaps.py.ts';

const text = defineListing('fewestSwaps', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function fewestSwapsListing(shows: Shuffle): Listing {
  return { ...text, args: () => [shows] };
}
