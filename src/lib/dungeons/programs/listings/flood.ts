import { defineListing, type Listing } from '../../../listing.ts';
import type { Dungeon } from '../../dungeon.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { simpleRooms, simpleRoomsCaveat } from '../arguments.ts';
import javascript from './generated/flood.js.ts';
import pseudocode from './generated/flood.pseudo.ts';
import python from './generated/flood.py.ts';

const text = defineListing('floodFill', { pseudocode, javascript: [javascript], python: [python] });

export function floodListing(dungeon: Dungeon): Listing {
  const prepared = prepare(dungeon);
  return {
    ...text,
    args: () => [simpleRooms(prepared), prepared.start],
    caveat: simpleRoomsCaveat(prepared),
  };
}
