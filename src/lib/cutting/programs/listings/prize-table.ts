import { defineListing, type Listing } from '../../../listing.ts';
import type { PrizeLevel } from '../../prizes.ts';
import javascript from './generated/prize-table.js.ts';
import pseudocode from './generated/prize-table.pseudo.ts';
import python from './generated/prize-table.py.ts';

const text = defineListing('segmentsToKeep', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function prizeTableListing(level: PrizeLevel): Listing {
  return { ...text, args: () => [level] };
}
