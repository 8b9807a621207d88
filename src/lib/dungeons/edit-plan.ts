import { InputError } from '../input-error.ts';
import { quote } from '../words.ts';
import type { Cell, Exit } from './dungeon.ts';
import { ROOM_NAMES } from './examples/shuffle.ts';
import {
  changeRoom,
  COMPASS,
  directionBetween,
  type PlacedRoom,
  type FloorPlan,
} from './floor-plan.ts';

/** Which ways a player can pass, seen from the first of two rooms. */
export type Ways = 'none' | 'both' | 'out' | 'in';
export type Toll = Pick<Exit, 'spends' | 'needs'>;

export const findRoom = (plan: FloorPlan, name: string | undefined): PlacedRoom | undefined =>
  plan.rooms.find((room) => room.name === name);

export const roomAt = (plan: FloorPlan, cell: Cell): PlacedRoom | undefined =>
  plan.rooms.find(({ at }) => at[0] === cell[0] && at[1] === cell[1]);

const exitsFrom = (plan: FloorPlan, from: string, to: string): Exit[] =>
  findRoom(plan, from)?.exits.filter((exit) => exit.to === to && !exit.blocked) ?? [];

function changeExits(plan: FloorPlan, change: (room: PlacedRoom) => readonly Exit[]): FloorPlan {
  return { ...plan, rooms: plan.rooms.map((room) => ({ ...room, exits: change(room) })) };
}

/** Makes the compass words of some rooms' exits true. Other words, such as "up", are kept. */
function reorient(plan: FloorPlan, names: readonly (string | undefined)[]): FloorPlan {
  return changeExits(plan, (room) =>
    room.exits.map((exit) => {
      const { direction: old, ...rest } = exit;
      const there = findRoom(plan, exit.to);
      const isCompass = old === undefined || COMPASS.some(([word]) => word === old);
      if (!there || !isCompass || !(names.includes(room.name) || names.includes(exit.to)))
        return exit;
      const direction = directionBetween(room.at, there.at);
      return direction ? { ...rest, direction } : rest;
    }),
  );
}

export function waysBetween(plan: FloorPlan, one: string, other: string): Ways {
  const [out, back] = [exitsFrom(plan, one, other).length, exitsFrom(plan, other, one).length];
  return out && back ? 'both' : out ? 'out' : back ? 'in' : 'none';
}

export function tollBetween(plan: FloorPlan, one: string, other: string): Required<Toll> {
  const exits = [...exitsFrom(plan, one, other), ...exitsFrom(plan, other, one)];
  const needs = [...new Set(exits.flatMap((exit) => exit.needs ?? []))];
  return { spends: exits.some((exit) => exit.spends), needs };
}

/** An exit that stays is left as it is. A new one costs what the door already did. */
export function setWays(plan: FloorPlan, one: string, other: string, ways: Ways): FloorPlan {
  const { spends, needs } = tollBetween(plan, one, other);
  const toll = { ...(spends && { spends }), ...(needs.length > 0 && { needs }) };
  const changed = changeExits(plan, ({ name, exits }) => {
    if (name !== one && name !== other) return exits;
    const to = name === one ? other : one;
    const isWanted = ways === 'both' || ways === (name === one ? 'out' : 'in');
    if (isWanted && exitsFrom(plan, name, to).length > 0) return exits;
    return [...exits.filter((exit) => exit.to !== to), ...(isWanted ? [{ to, ...toll }] : [])];
  });
  return reorient(changed, [one]);
}

export function setToll(plan: FloorPlan, one: string, other: string, toll: Toll): FloorPlan {
  return changeExits(plan, ({ name, exits }) =>
    exits.map((exit) => {
      const isBetween = (name === one && exit.to === other) || (name === other && exit.to === one);
      return isBetween ? { ...exit, ...toll } : exit;
    }),
  );
}

export function freshName(plan: FloorPlan): string {
  const numbered = plan.rooms.map((_, index) => `room ${index + 1}`);
  return [...ROOM_NAMES, ...numbered].find((name) => !findRoom(plan, name)) ?? 'new room';
}

export function addRoom(plan: FloorPlan, name: string, at: Cell, joinedTo: string): FloorPlan {
  const rooms = [...plan.rooms, { name, exits: [], keys: [], locked: [], at }];
  return setWays({ ...plan, rooms }, name, joinedTo, 'both');
}

export function renameRoom(plan: FloorPlan, old: string, name: string): FloorPlan {
  if (name.trim() === '') throw new InputError('A room needs a name.');
  if (name !== old && findRoom(plan, name)) {
    throw new InputError(`There is already a room called ${quote(name)}.`);
  }
  const renamed = changeExits(changeRoom(plan, old, { name }), ({ exits }) =>
    exits.map((exit) => (exit.to === old ? { ...exit, to: name } : exit)),
  );
  return { ...renamed, start: plan.start === old ? name : plan.start };
}

/** A room that is in the way changes places with it. */
export function moveRoom(plan: FloorPlan, name: string, at: Cell): FloorPlan {
  const [room, other] = [findRoom(plan, name), roomAt(plan, at)];
  const cleared = room && other ? changeRoom(plan, other.name, { at: room.at }) : plan;
  return reorient(changeRoom(cleared, name, { at }), [name, other?.name]);
}

export function deleteRoom(plan: FloorPlan, name: string): FloorPlan {
  const rooms = plan.rooms.filter((room) => room.name !== name);
  if (rooms.length === 0) throw new InputError('A dungeon needs at least one room.');
  const start = plan.start === name ? rooms[0].name : plan.start;
  return changeExits({ start, rooms }, ({ exits }) => exits.filter(({ to }) => to !== name));
}
