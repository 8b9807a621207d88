import type { Room } from '../dungeon.ts';
import { compassLayout } from '../plan/compass-layout.ts';
import type { Plan } from '../plan/plan.ts';
import data from './house.json' with { type: 'json' };

interface Written {
  exits: Record<string, string>;
  keys?: string[];
  locked?: string[];
}

const rooms = Object.entries<Written>(data.rooms).map(
  ([name, { exits, keys = [], locked = [] }]): Room => ({
    name,
    exits: Object.entries(exits).map(([direction, to]) => ({ to, direction })),
    keys,
    locked,
  }),
);
const cells = compassLayout(rooms);

/** The dungeon that runs through the chapter. */
export const house: Plan = {
  start: data.start,
  rooms: rooms.map((room, number) => ({ ...room, at: cells[number] })),
};
