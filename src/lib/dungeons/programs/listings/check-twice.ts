import { defineListing, type Listing } from '../../../listing.ts';
import type { Dungeon } from '../../dungeon.ts';
import { CHECK_SEED } from '../../experiments/check-twice.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { rollsFor, simpleRooms, simpleRoomsCaveat } from '../arguments.ts';
import javascript from './generated/check-twice.js.ts';
import pseudocode from './generated/check-twice.pseudo.ts';
import python from './generated/check-twice.py.ts';
import javascriptWalk from './generated/walk.js.ts';
import pythonWalk from './generated/walk.py.ts';

const text = defineListing('checkTwice', {
  pseudocode,
  javascript: [javascript, javascriptWalk],
  python: [python, pythonWalk],
});

export function checkTwiceListing(dungeon: Dungeon, onCopies: boolean): Listing {
  const prepared = prepare(dungeon);
  return {
    ...text,
    args: () => [simpleRooms(prepared), prepared.start, onCopies, rollsFor(prepared, CHECK_SEED)],
    caveat: simpleRoomsCaveat(prepared),
  };
}
