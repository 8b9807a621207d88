import { defineListing, type Listing } from '../../../listing.ts';
import type { ArrowGraph } from '../../arrow-graph.ts';
import javascript from './generated/take-free.js.ts';
import pseudocode from './generated/take-free.pseudo.ts';
import python from './generated/take-free.py.ts';

const text = defineListing('putInOrder', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function takeFreeListing({ patterns, arrows }: ArrowGraph): Listing {
  return { ...text, args: () => [patterns, arrows] };
}
