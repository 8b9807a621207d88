import { defineListing, type Listing } from '../../../listing.ts';
import type { Loss } from '../../examples/lost-games.ts';
import { searchArguments } from '../search-arguments.ts';
import javascript from './generated/binary-search.js.ts';
import pseudocode from './generated/binary-search.pseudo.ts';
import python from './generated/binary-search.py.ts';

const text = defineListing('findFatalCut', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

/** A reader's own version may ask about every cut. */
export function binarySearchListing(loss: Loss): Listing {
  return { ...text, args: () => searchArguments(loss, loss.count) };
}
