import { defineListing, type Listing } from '../../../listing.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/hang-by-start.js.ts';
import pseudocode from './generated/hang-by-start.pseudo.ts';
import python from './generated/hang-by-start.py.ts';

const text = defineListing('fewestRows', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function hangByStartListing(level: Level): Listing {
  return { ...text, args: () => [level] };
}
