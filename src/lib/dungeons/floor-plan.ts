import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { MAX_DRAWN_ROOMS, MAX_SMALL_KEYS } from './dungeon.ts';
import type { Cell, Dungeon, Room } from './dungeon.ts';

export interface PlacedRoom extends Room {
  readonly at: Cell;
}

/** A dungeon that can be drawn: each room has a cell of its own. */
export interface FloorPlan extends Dungeon {
  readonly rooms: readonly PlacedRoom[];
}

export const MAX_CELL = 400;
export const MAX_DRAWN_EXITS = 2000;
export const MAX_DRAWN_KEYS = 200;

export const COMPASS: readonly (readonly [string, Cell])[] = [
  ['north', [0, -1]],
  ['east', [1, 0]],
  ['south', [0, 1]],
  ['west', [-1, 0]],
];

/** The compass word that leads from a cell to the one beside it. */
export function directionBetween(from: Cell, to: Cell): string | undefined {
  return COMPASS.find(([, [x, y]]) => from[0] + x === to[0] && from[1] + y === to[1])?.[0];
}

export const countExits = ({ rooms }: Dungeon): number =>
  rooms.reduce((sum, room) => sum + room.exits.length, 0);

export function changeRoom(plan: FloorPlan, name: string, change: Partial<PlacedRoom>): FloorPlan {
  const rooms = plan.rooms.map((room) => (room.name === name ? { ...room, ...change } : room));
  return { ...plan, rooms };
}

/** Takes a key from wherever it lies, and puts it in a room. */
export function moveKey(plan: FloorPlan, key: string, to: string): FloorPlan {
  const rooms = plan.rooms.map((room) => {
    const others = room.keys.filter((other) => other !== key);
    return { ...room, keys: room.name === to ? [...others, key] : others };
  });
  return { ...plan, rooms };
}

export const lyingKeys = ({ rooms }: Dungeon): string[] => [
  ...new Set(rooms.flatMap((room) => room.keys)),
];

const keys = listOf(v.string(), MAX_DRAWN_KEYS);
const flag = v.optional(v.boolean());
const place = wholeNumber(-MAX_CELL, MAX_CELL);
const exit = v.object({
  to: v.string(),
  direction: v.optional(v.string()),
  needs: v.optional(keys),
  spends: flag,
  blocked: flag,
});
const room = v.object({
  name: v.string(),
  exits: listOf(exit, MAX_DRAWN_EXITS),
  keys,
  locked: keys,
  smallKeys: v.optional(wholeNumber(0, MAX_SMALL_KEYS)),
  goal: flag,
  at: v.tuple([place, place]),
});

function isSound(plan: FloorPlan): boolean {
  const names = new Set(plan.rooms.map(({ name }) => name));
  const cells = new Set(plan.rooms.map(({ at }) => String(at)));
  const isDistinct = names.size === plan.rooms.length && cells.size === names.size;
  return isDistinct && names.has(plan.start) && countExits(plan) <= MAX_DRAWN_EXITS;
}

export const planSchema: Schema<FloorPlan> = v.pipe(
  v.object({ start: v.string(), rooms: listOf(room, MAX_DRAWN_ROOMS) }) as Schema<FloorPlan>,
  v.check(isSound),
);
