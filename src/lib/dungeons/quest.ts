import { InputError } from '../input-error.ts';
import { formatNumber, quote } from '../words.ts';
import { doorBetween, keyNames, MAX_ROOMS, SMALL_KEY } from './dungeon.ts';
import type { Dungeon, Room, Setup } from './dungeon.ts';

/** A dungeon and a setup, ready to play: every exit left in it leads to one of its rooms. */
export interface Quest {
  readonly rooms: ReadonlyMap<string, Room>;
  /** Not yet known to be a room: see `checkStart`. */
  readonly start: string;
  readonly carried: readonly string[];
  readonly carriedSmallKeys: number;
  readonly lockedRooms: readonly string[];
  /** The doors that spend a small key. */
  readonly doors: readonly string[];
  readonly hasGoal: boolean;
}

export function checkRoomCount(rooms: number): void {
  if (rooms === 0) throw new InputError('This dungeon has no rooms.');
  if (rooms > MAX_ROOMS) {
    throw new InputError(`This is over the limit of ${formatNumber(MAX_ROOMS)} rooms.`);
  }
}

function checkNames(names: unknown, what: string): void {
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return;
  throw new InputError(`“${what}” must be a list of names.`);
}

function roomsOfPart(dungeon: Dungeon, only: Setup['only']): readonly Room[] {
  if (!only) return dungeon.rooms;
  checkNames(only, 'only');
  const names = new Set(dungeon.rooms.map((room) => room.name));
  const stranger = only.find((name) => !names.has(name));
  if (stranger !== undefined) {
    throw new InputError(`The part to check names ${quote(stranger)}, which is not a room.`);
  }
  if (only.length === 0) throw new InputError('The part to check has no rooms.');
  const wanted = new Set(only);
  return dungeon.rooms.filter((room) => wanted.has(room.name));
}

export function prepare(dungeon: Dungeon, setup: Setup = {}): Quest {
  if (!Array.isArray(dungeon?.rooms)) {
    throw new InputError('This is not a dungeon. Read one with parseDungeon.');
  }
  checkRoomCount(dungeon.rooms.length);
  const { start = dungeon.start, carried = [], only } = setup;
  checkNames(carried, 'carried');
  const part = roomsOfPart(dungeon, only);
  const names = new Set(part.map((room) => room.name));
  const rooms = part.map((room) => ({
    ...room,
    exits: room.exits.filter((exit) => !exit.blocked && names.has(exit.to)),
  }));
  const doors = rooms.flatMap(({ name, exits }) =>
    exits.filter((exit) => exit.spends).map((exit) => doorBetween(name, exit.to)),
  );
  const isSmall = carried.includes(SMALL_KEY) && !keyNames(dungeon.rooms).includes(SMALL_KEY);
  const kept = carried.filter((key) => !isSmall || key !== SMALL_KEY);
  return {
    rooms: new Map(rooms.map((room) => [room.name, room])),
    start,
    carried: [...new Set(kept)],
    carriedSmallKeys: carried.length - kept.length,
    lockedRooms: rooms.filter((room) => room.locked.length > 0).map((room) => room.name),
    doors: [...new Set(doors)],
    hasGoal: rooms.some((room) => room.goal),
  };
}

export function roomOf(quest: Quest, name: string): Room {
  const room = quest.rooms.get(name);
  if (!room) throw new InputError(`There is no room called ${quote(String(name))}.`);
  return room;
}

export function checkStart(quest: Quest): Quest {
  if (quest.rooms.has(quest.start)) return quest;
  throw new InputError(`The start, ${quote(String(quest.start))}, is not a room.`);
}
