import { defineListing, type Listing } from '../../../listing.ts';
import { tableOf } from '../../deck.ts';
import type { Pair } from '../../schemas.ts';
import javascript from './generated/on-top.js.ts';
import pseudocode from './generated/on-top.pseudo.ts';
import python from './generated/on-top.py.ts';

const text = defineListing('judge', { pseudocode, javascript: [javascript], python: [python] });

export function onTopListing({ deck, stacks }: Pair): Listing {
  return { ...text, args: () => [...stacks, tableOf(deck)] };
}
