import { defineListing, type Listing } from '../../../listing.ts';
import { namedExits, roomName, type PaintedFloor } from '../../painted-floor.ts';
import javascript from './generated/dijkstra.js.ts';
import pseudocode from './generated/dijkstra.pseudo.ts';
import python from './generated/dijkstra.py.ts';

const text = defineListing('dijkstra', { pseudocode, javascript: [javascript], python: [python] });

export function dijkstraListing(floor: PaintedFloor): Listing {
  return { ...text, args: () => [namedExits(floor), roomName(floor, floor.start)] };
}
