import { InputError } from '../input-error.ts';
import { quote } from '../words.ts';
import { doorBetween, keyNames, SMALL_KEY } from './dungeon.ts';
import type { Dungeon, Exit, Room, Setup } from './dungeon.ts';

/** A dungeon and a setup, ready to play: every exit left in it leads to one of its rooms. */
export interface PreparedDungeon {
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

/** Trusts its arguments. What comes from outside goes through `prepareChecked`. */
export function prepare(dungeon: Dungeon, setup: Setup = {}): PreparedDungeon {
  const { start = dungeon.start, carried = [] } = setup;
  const only = setup.only && new Set(setup.only);
  const part = dungeon.rooms.filter((room) => only?.has(room.name) ?? true);
  const names = new Set(part.map((room) => room.name));
  const isKept = (exit: Exit): boolean => !exit.blocked && names.has(exit.to);
  const rooms = part.map((room) =>
    room.exits.every(isKept) ? room : { ...room, exits: room.exits.filter(isKept) },
  );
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

export function roomOf(prepared: PreparedDungeon, name: string): Room {
  const room = prepared.rooms.get(name);
  if (!room) throw new InputError(`There is no room called ${quote(String(name))}.`);
  return room;
}
