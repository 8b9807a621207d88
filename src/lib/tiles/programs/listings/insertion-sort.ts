import { defineListing, type Listing } from '../../../listing.ts';
import type { Row } from '../../algorithms/inversions.ts';
import javascript from './generated/insertion-sort.js.ts';
import pseudocode from './generated/insertion-sort.pseudo.ts';
import python from './generated/insertion-sort.py.ts';

const text = defineListing('insertionSort', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function insertionSortListing(row: Row): Listing {
  return { ...text, args: () => [row] };
}
