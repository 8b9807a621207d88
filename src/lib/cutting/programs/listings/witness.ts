import { defineListing, type Listing } from '../../../listing.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/witness.js.ts';
import pseudocode from './generated/witness.pseudo.ts';
import python from './generated/witness.py.ts';

const text = defineListing('findWitness', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function witnessListing(level: Level): Listing {
  return { ...text, args: () => [level] };
}
