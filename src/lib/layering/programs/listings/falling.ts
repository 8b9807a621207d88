import { defineListing, type Listing } from '../../../listing.ts';
import { tableOf } from '../../deck.ts';
import type { Stack } from '../../schemas.ts';
import javascript from './generated/falling.js.ts';
import pseudocode from './generated/falling.pseudo.ts';
import python from './generated/falling.py.ts';

const text = defineListing('layerByFalling', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function fallingListing({ deck, sequence }: Stack): Listing {
  return { ...text, args: () => [sequence, tableOf(deck)] };
}
