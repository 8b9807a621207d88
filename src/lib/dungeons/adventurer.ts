import { doorBetween, isKeyDoor, SMALL_KEY, type Exit } from './dungeon.ts';
import { locksToOpen, roomOf, type PreparedDungeon } from './prepared-dungeon.ts';

/** Someone in a dungeon. A move makes a new adventurer, who shares all that did not change. */
export interface Adventurer {
  readonly room: string;
  readonly keys: ReadonlySet<string>;
  readonly smallKeys: number;
  readonly openRooms: ReadonlySet<string>;
  /** The doors that a small key was spent on. */
  readonly paidDoors: ReadonlySet<string>;
  /** The doors that need keys, and that were reached with those keys in hand. */
  readonly openDoors: ReadonlySet<string>;
  /** The rooms whose small keys have been taken. */
  readonly emptied: ReadonlySet<string>;
}

function including(set: ReadonlySet<string>, items: readonly string[]): ReadonlySet<string> {
  return items.every((item) => set.has(item)) ? set : new Set([...set, ...items]);
}

/** An adventurer at the start, who has not yet looked round. */
export function enter(prepared: PreparedDungeon, room = prepared.start): Adventurer {
  const none = new Set<string>();
  return {
    room,
    keys: new Set(prepared.carried),
    smallKeys: prepared.carriedSmallKeys,
    openRooms: none,
    paidDoors: none,
    openDoors: none,
    emptied: none,
  };
}

/** Only a locked start can shut an adventurer in. */
export function isShutIn(prepared: PreparedDungeon, adventurer: Adventurer): boolean {
  return (
    roomOf(prepared, adventurer.room).locked.length > 0 &&
    !adventurer.openRooms.has(adventurer.room)
  );
}

/** The doors of a room that need keys, and that these keys open. */
export function doorsOpenedAt(
  prepared: PreparedDungeon,
  room: string,
  keys: ReadonlySet<string>,
): string[] {
  if (prepared.keyDoors.length === 0) return [];
  return roomOf(prepared, room)
    .exits.filter((exit) => isKeyDoor(exit) && exit.needs?.every((key) => keys.has(key)))
    .map((exit) => doorBetween(room, exit.to));
}

/** Takes the room's keys, then opens every neighbouring room and door that the held keys fit. */
export function arrive(prepared: PreparedDungeon, adventurer: Adventurer): Adventurer {
  const room = roomOf(prepared, adventurer.room);
  const keys = including(adventurer.keys, room.keys);
  const fits = (name: string): boolean =>
    roomOf(prepared, name).locked.some((key) => keys.has(key));
  const canLeave = room.locked.length === 0 || fits(room.name);
  const opened = canLeave ? [room.name, ...room.exits.map((exit) => exit.to)].filter(fits) : [];
  const doors = canLeave ? doorsOpenedAt(prepared, room.name, keys) : [];
  const found = adventurer.emptied.has(room.name) ? 0 : (room.smallKeys ?? 0);
  return {
    room: room.name,
    keys,
    smallKeys: adventurer.smallKeys + found,
    openRooms: including(adventurer.openRooms, opened),
    paidDoors: adventurer.paidDoors,
    openDoors: including(adventurer.openDoors, doors),
    emptied: found > 0 ? including(adventurer.emptied, [room.name]) : adventurer.emptied,
  };
}

export const begin = (prepared: PreparedDungeon, room = prepared.start): Adventurer =>
  arrive(prepared, enter(prepared, room));

export function mustPay(adventurer: Adventurer, exit: Exit): boolean {
  return exit.spends === true && !adventurer.paidDoors.has(doorBetween(adventurer.room, exit.to));
}

export function usableExits(prepared: PreparedDungeon, adventurer: Adventurer): Exit[] {
  if (isShutIn(prepared, adventurer)) return [];
  return roomOf(prepared, adventurer.room).exits.filter(
    (exit) =>
      (roomOf(prepared, exit.to).locked.length === 0 || adventurer.openRooms.has(exit.to)) &&
      (exit.needs?.every((key) => adventurer.keys.has(key)) ?? true) &&
      (adventurer.smallKeys > 0 || !mustPay(adventurer, exit)),
  );
}

/** Goes through a usable exit, paying if it must. */
export function leave(adventurer: Adventurer, exit: Exit): Adventurer {
  if (!mustPay(adventurer, exit)) return { ...adventurer, room: exit.to };
  const paidDoors = including(adventurer.paidDoors, [doorBetween(adventurer.room, exit.to)]);
  return { ...adventurer, room: exit.to, smallKeys: adventurer.smallKeys - 1, paidDoors };
}

export const move = (prepared: PreparedDungeon, adventurer: Adventurer, exit: Exit): Adventurer =>
  arrive(prepared, leave(adventurer, exit));

export const locksOpened = ({ openRooms, paidDoors, openDoors }: Adventurer): number =>
  openRooms.size + paidDoors.size + openDoors.size;

export function locksLeft(prepared: PreparedDungeon, adventurer: Adventurer): number {
  return locksToOpen(prepared) - locksOpened(adventurer);
}

export function hasWon(prepared: PreparedDungeon, adventurer: Adventurer): boolean {
  if (!prepared.hasGoal) return locksLeft(prepared, adventurer) === 0;
  return roomOf(prepared, adventurer.room).goal === true && !isShutIn(prepared, adventurer);
}

export function heldKeys({ keys, smallKeys }: Pick<Adventurer, 'keys' | 'smallKeys'>): string[] {
  return [...keys, ...Array<string>(smallKeys).fill(SMALL_KEY)];
}

export const BELONGINGS = ['keys', 'openRooms', 'paidDoors', 'openDoors', 'emptied'] as const;

/** Equal for two adventurers who differ at most in where they stand. */
export function belongings(adventurer: Adventurer): string {
  return JSON.stringify(BELONGINGS.map((part) => [...adventurer[part]].sort()));
}
