import { defineListing, type Listing } from '../../../listing.ts';
import type { Row } from '../../algorithms/inversions.ts';
import javascript from './generated/merge-sort.js.ts';
import pseudocode from './generated/merge-sort.pseudo.ts';
import python from './generated/merge-sort.py.ts';

const text = defineListing('mergeSort', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function mergeSortListing(row: Row): Listing {
  return { ...text, args: () => [row] };
}
