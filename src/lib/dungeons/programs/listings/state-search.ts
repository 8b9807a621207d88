import { defineListing, type Listing } from '../../../listing.ts';
import type { Dungeon } from '../../dungeon.ts';
import { roomList } from '../arguments.ts';
import javascript from './generated/state-search.js.ts';
import pseudocode from './generated/state-search.pseudo.ts';
import python from './generated/state-search.py.ts';
import javascriptRules from '../generated/rules.js.ts';
import pythonRules from '../generated/rules.py.ts';

const text = defineListing('shortestRoute', {
  pseudocode,
  javascript: [javascript, javascriptRules],
  python: [python, pythonRules],
});

export function stateSearchListing(dungeon: Dungeon): Listing {
  return { ...text, args: () => [roomList(dungeon), dungeon.start] };
}
