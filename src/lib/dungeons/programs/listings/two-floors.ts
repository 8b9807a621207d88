import { defineListing, type Listing } from '../../../listing.ts';
import { FLOORS, manorFor, type FloorSettings } from '../../experiments/two-floors.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { withRolls } from '../arguments.ts';
import javascript from './generated/two-floors.js.ts';
import pseudocode from './generated/two-floors.pseudo.ts';
import python from './generated/two-floors.py.ts';
import javascriptWalk from './generated/walk.js.ts';
import pythonWalk from './generated/walk.py.ts';
import javascriptFlood from './generated/flood.js.ts';
import pythonFlood from './generated/flood.py.ts';

const text = defineListing('checkFloors', {
  pseudocode,
  javascript: [javascript, javascriptWalk, javascriptFlood],
  python: [python, pythonWalk, pythonFlood],
});

export function twoFloorsListing(settings: FloorSettings): Listing {
  const floors = (): unknown[] =>
    FLOORS.map((floor, run) => withRolls(prepare(manorFor(settings), floor), settings.seed, run));
  return { ...text, args: () => [floors(), settings.checker] };
}
