import { defineListing, type Listing } from '../../../listing.ts';
import type { PrizeLevel } from '../../prizes.ts';
import javascript from './generated/prize-calls.js.ts';
import pseudocode from './generated/prize-calls.pseudo.ts';
import python from './generated/prize-calls.py.ts';

const text = defineListing('bestByCalls', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function prizeCallsListing(level: PrizeLevel, remembers: boolean): Listing {
  return { ...text, args: () => [level, remembers] };
}
