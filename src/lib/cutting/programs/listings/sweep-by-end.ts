import { defineListing, type Listing } from '../../../listing.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/sweep-by-end.js.ts';
import pseudocode from './generated/sweep-by-end.pseudo.ts';
import python from './generated/sweep-by-end.py.ts';

const text = defineListing('fewestCuts', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function sweepByEndListing(level: Level): Listing {
  return { ...text, id: 'fewestCutsByEnd', args: () => [level] };
}
