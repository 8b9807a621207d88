import * as v from 'valibot';
import { sameJson } from '../../same-json.ts';
import { arrange } from '../algorithms/layout/arrange.ts';
import type { Dungeon } from '../dungeon.ts';
import { house } from '../examples/house.ts';
import { keep } from '../examples/keep.ts';
import { FIRST_LABYRINTH } from '../examples/labyrinths.ts';
import { fork, mill, tollHouse } from '../examples/one-way.ts';
import { startingPoints } from '../examples/starting-points.ts';
import { plainRooms } from '../exercises/shared/plain-rooms.ts';
import { planSchema, type FloorPlan } from '../floor-plan.ts';
import { planOf } from '../labyrinth.ts';

export const EXAMPLES = {
  house,
  keep,
  fork,
  mill,
  'toll-house': tollHouse,
  abbey: startingPoints['The abbey'],
  labyrinth: planOf(FIRST_LABYRINTH),
};

/** Plain rooms have lost their places. Those of an example or of the sandbox get them back. */
export function layOut(dungeon: Dungeon, sandbox: unknown): FloorPlan {
  const known = [
    ...Object.values(EXAMPLES),
    ...(v.is(planSchema, sandbox) ? [sandbox as FloorPlan] : []),
  ];
  const hasPlaces = dungeon.rooms.every((room) => room.at);
  const twin = hasPlaces
    ? undefined
    : known.find((plan) => sameJson(plainRooms(plan), plainRooms(dungeon)));
  const cells = new Map(twin?.rooms.map(({ name, at }) => [name, at]));
  const rooms = dungeon.rooms.map((room) => ({ ...room, at: cells.get(room.name) ?? room.at }));
  const hasStart = rooms.some(({ name }) => name === dungeon.start);
  return arrange({ start: hasStart ? dungeon.start : rooms[0].name, rooms });
}
