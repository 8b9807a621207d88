import { defineListing, type Listing } from '../../../listing.ts';
import type { Dungeon } from '../../dungeon.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { rollsFor, simpleRooms, simpleRoomsCaveat } from '../arguments.ts';
import javascript from './generated/walk.js.ts';
import pseudocode from './generated/walk.pseudo.ts';
import python from './generated/walk.py.ts';

const text = defineListing('walk', { pseudocode, javascript: [javascript], python: [python] });

interface WalkSetup {
  readonly seed: number;
  readonly start?: string;
  readonly allowRandomStart?: boolean;
}

export function walkListing(
  dungeon: Dungeon,
  { seed, start, allowRandomStart = false }: WalkSetup,
): Listing {
  const prepared = prepare(dungeon, { start });
  return {
    ...text,
    args: () => [simpleRooms(prepared), prepared.start, allowRandomStart, rollsFor(prepared, seed)],
    caveat: simpleRoomsCaveat(prepared),
  };
}
