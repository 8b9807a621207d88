import { defineListing, type Listing } from '../../../listing.ts';
import type { Dungeon } from '../../dungeon.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { rollsFor, simpleRooms, simpleRoomsCaveat } from '../arguments.ts';
import javascript from './generated/race.js.ts';
import pseudocode from './generated/race.pseudo.ts';
import python from './generated/race.py.ts';
import javascriptWalk from './generated/walk.js.ts';
import pythonWalk from './generated/walk.py.ts';
import javascriptFlood from './generated/flood.js.ts';
import pythonFlood from './generated/flood.py.ts';

const text = defineListing('race', {
  pseudocode,
  javascript: [javascript, javascriptWalk, javascriptFlood],
  python: [python, pythonWalk, pythonFlood],
});

export function raceListing(dungeon: Dungeon, seed: number): Listing {
  const prepared = prepare(dungeon);
  return {
    ...text,
    args: () => [simpleRooms(prepared), prepared.start, rollsFor(prepared, seed)],
    caveat: simpleRoomsCaveat(prepared),
  };
}
