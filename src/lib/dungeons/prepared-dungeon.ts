import { InputError } from '../input-error.ts';
import { quote } from '../words.ts';
import { doorBetween, isKeyDoor, keyNames, SMALL_KEY } from './dungeon.ts';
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
  readonly tollDoors: readonly string[];
  /** The doors that need keys. Empty if there is a goal, for then it never matters which are open. */
  readonly keyDoors: readonly string[];
  readonly hasGoal: boolean;
}

/** The doors that have an exit of some kind, once each. */
export function doorsWith(rooms: Iterable<Room>, isOfKind: (exit: Exit) => unknown): string[] {
  const doors = [...rooms].flatMap(({ name, exits }) =>
    exits.filter(isOfKind).map((exit) => doorBetween(name, exit.to)),
  );
  return [...new Set(doors)];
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
  const hasGoal = rooms.some((room) => room.goal);
  const isSmall = carried.includes(SMALL_KEY) && !keyNames(dungeon.rooms).includes(SMALL_KEY);
  const kept = carried.filter((key) => !isSmall || key !== SMALL_KEY);
  return {
    rooms: new Map(rooms.map((room) => [room.name, room])),
    start,
    carried: [...new Set(kept)],
    carriedSmallKeys: carried.length - kept.length,
    lockedRooms: rooms.filter((room) => room.locked.length > 0).map((room) => room.name),
    tollDoors: doorsWith(rooms, (exit) => exit.spends),
    keyDoors: hasGoal ? [] : doorsWith(rooms, isKeyDoor),
    hasGoal,
  };
}

/** How many locks must be opened to win a dungeon that has no goal. */
export const locksToOpen = ({ lockedRooms, tollDoors, keyDoors }: PreparedDungeon): number =>
  lockedRooms.length + tollDoors.length + keyDoors.length;

export function roomOf(prepared: PreparedDungeon, name: string): Room {
  const room = prepared.rooms.get(name);
  if (!room) throw new InputError(`There is no room called ${quote(String(name))}.`);
  return room;
}
