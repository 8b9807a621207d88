import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import type { Cell } from './dungeon.ts';
import type { FloorPlan } from './floor-plan.ts';

export interface LabyrinthRoom {
  readonly name: string;
  /** Its adjacency list. */
  readonly exits: readonly string[];
  readonly at: Cell;
}

/** A dungeon with no locks or keys: a plain graph that can be drawn. */
export interface Labyrinth {
  readonly start: string;
  readonly goal: string;
  readonly rooms: readonly LabyrinthRoom[];
}

export type Pair = readonly [string, string];

export const MAX_LABYRINTH_ROOMS = 26;
export const LONGEST_ROOM_NAME = 20;

const name = v.pipe(v.string(), v.maxLength(LONGEST_ROOM_NAME));
const place = wholeNumber(0, MAX_LABYRINTH_ROOMS);

function isSound({ start, goal, rooms }: Labyrinth): boolean {
  const names = new Set(rooms.map((room) => room.name));
  const cells = new Set(rooms.map(({ at }) => String(at)));
  return (
    names.size === rooms.length &&
    cells.size === rooms.length &&
    [start, goal, ...rooms.flatMap(({ exits }) => exits)].every((each) => names.has(each)) &&
    rooms.every(({ exits }) => new Set(exits).size === exits.length)
  );
}

const room = v.object({
  name,
  exits: listOf(name, MAX_LABYRINTH_ROOMS),
  at: v.tuple([place, place]),
});

export const labyrinthSchema: Schema<Labyrinth> = v.pipe(
  v.object({
    start: name,
    goal: name,
    rooms: listOf(room, MAX_LABYRINTH_ROOMS),
  }) as Schema<Labyrinth>,
  v.check(isSound),
);

export const exitsOf = ({ rooms }: Labyrinth, from: string): readonly string[] =>
  rooms.find((each) => each.name === from)?.exits ?? [];

export const adjacencyLists = ({ rooms }: Labyrinth): Record<string, readonly string[]> =>
  Object.fromEntries(rooms.map((each) => [each.name, each.exits]));

export const planOf = ({ start, goal, rooms }: Labyrinth): FloorPlan => ({
  start,
  rooms: rooms.map((each) => ({
    ...each,
    exits: each.exits.map((to) => ({ to })),
    keys: [],
    locked: [],
    goal: each.name === goal,
  })),
});

/** The pairs of rooms that share a wall, with a doorway in it or not. */
export const wallsOf = ({ rooms }: Labyrinth): Pair[] =>
  rooms.flatMap(({ name: one, at: [x, y] }) =>
    rooms
      .filter(({ at }) => at[0] >= x && at[1] >= y && at[0] + at[1] === x + y + 1)
      .map((other): Pair => [one, other.name]),
  );

export const areJoined = (labyrinth: Labyrinth, [one, other]: Pair): boolean =>
  exitsOf(labyrinth, one).includes(other) || exitsOf(labyrinth, other).includes(one);

/** Joins two rooms both ways, or parts them if they are joined. */
export function toggleDoorway(labyrinth: Labyrinth, pair: Pair): Labyrinth {
  const parts = areJoined(labyrinth, pair);
  const rooms = labyrinth.rooms.map((each) => {
    if (!pair.includes(each.name)) return each;
    const other = pair[1 - pair.indexOf(each.name)];
    const exits = parts ? each.exits.filter((to) => to !== other) : [...each.exits, other].sort();
    return { ...each, exits };
  });
  return { ...labyrinth, rooms };
}
