import type { FloorPlan } from '../floor-plan.ts';
import data from './house.json' with { type: 'json' };

interface Written {
  exits: Record<string, string>;
  keys?: string[];
  locked?: string[];
}

/** As its compass words have it. Written out, so that a lesson need not load the layout. */
const CELLS = [
  ['gallery', 'library', '', 'vault'],
  ['study', 'dining room', '', 'cellar'],
  ['parlour', 'kitchen', 'pantry', 'workshop'],
  ['porch', 'hall', 'yard', 'stable'],
].flat();

/** The dungeon that runs through the chapter. */
export const house: FloorPlan = {
  start: data.start,
  rooms: Object.entries<Written>(data.rooms).map(([name, { exits, keys = [], locked = [] }]) => ({
    name,
    exits: Object.entries(exits).map(([direction, to]) => ({ to, direction })),
    keys,
    locked,
    at: [CELLS.indexOf(name) % 4, Math.floor(CELLS.indexOf(name) / 4)],
  })),
};
