import { defineListing, type Listing } from '../../../listing.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/sort-then-sweep.js.ts';
import pseudocode from './generated/sort-then-sweep.pseudo.ts';
import python from './generated/sort-then-sweep.py.ts';

const text = defineListing('fewestCuts', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function sortThenSweepListing(level: Level): Listing {
  return { ...text, args: () => [level] };
}
