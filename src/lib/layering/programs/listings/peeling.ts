import { defineListing, type Listing } from '../../../listing.ts';
import { tableOf } from '../../deck.ts';
import type { Puzzle } from '../../examples/levels.ts';
import javascript from './generated/peeling.js.ts';
import pseudocode from './generated/peeling.pseudo.ts';
import python from './generated/peeling.py.ts';

const text = defineListing('peelAndLay', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function peelingListing({ deck, target }: Puzzle): Listing {
  return { ...text, args: () => [target, tableOf(deck)] };
}
