import { defineListing, type Listing } from '../../../listing.ts';
import type { HeapScript } from '../../algorithms/use-heap.ts';
import javascript from './generated/use-heap.js.ts';
import pseudocode from './generated/use-heap.pseudo.ts';
import python from './generated/use-heap.py.ts';

const text = defineListing('useHeap', { pseudocode, javascript: [javascript], python: [python] });

export function useHeapListing({ numbers, moves }: HeapScript): Listing {
  return { ...text, args: () => [numbers, moves] };
}
