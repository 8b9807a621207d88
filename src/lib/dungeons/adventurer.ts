import { doorBetween, SMALL_KEY, type Exit } from './dungeon.ts';
import { roomOf, type PreparedDungeon } from './prepared-dungeon.ts';

/** The rules of play. A move makes a new player, who shares all that did not change. */
export interface Adventurer {
  readonly room: string;
  readonly keys: ReadonlySet<string>;
  readonly smallKeys: number;
  readonly openRooms: ReadonlySet<string>;
  readonly openDoors: ReadonlySet<string>;
  /** The rooms whose small keys have been taken. */
  readonly emptied: ReadonlySet<string>;
}

function including(set: ReadonlySet<string>, items: readonly string[]): ReadonlySet<string> {
  return items.every((item) => set.has(item)) ? set : new Set([...set, ...items]);
}

/** A player at the start, who has not yet looked round. */
export function enter(prepared: PreparedDungeon, room = prepared.start): Adventurer {
  const none = new Set<string>();
  return {
    room,
    keys: new Set(prepared.carried),
    smallKeys: prepared.carriedSmallKeys,
    openRooms: none,
    openDoors: none,
    emptied: none,
  };
}

/** Only a locked start can shut a player in. */
export function isShutIn(prepared: PreparedDungeon, adventurer: Adventurer): boolean {
  return (
    roomOf(prepared, adventurer.room).locked.length > 0 &&
    !adventurer.openRooms.has(adventurer.room)
  );
}

/** Takes the room's keys, then opens every neighbouring room that a held key fits. */
export function arrive(prepared: PreparedDungeon, adventurer: Adventurer): Adventurer {
  const room = roomOf(prepared, adventurer.room);
  const keys = including(adventurer.keys, room.keys);
  const fits = (name: string): boolean =>
    roomOf(prepared, name).locked.some((key) => keys.has(key));
  const canLeave = room.locked.length === 0 || fits(room.name);
  const opened = canLeave ? [room.name, ...room.exits.map((exit) => exit.to)].filter(fits) : [];
  const found = adventurer.emptied.has(room.name) ? 0 : (room.smallKeys ?? 0);
  return {
    room: room.name,
    keys,
    smallKeys: adventurer.smallKeys + found,
    openRooms: including(adventurer.openRooms, opened),
    openDoors: adventurer.openDoors,
    emptied: found > 0 ? including(adventurer.emptied, [room.name]) : adventurer.emptied,
  };
}

export const begin = (prepared: PreparedDungeon, room = prepared.start): Adventurer =>
  arrive(prepared, enter(prepared, room));

export function mustPay(adventurer: Adventurer, exit: Exit): boolean {
  return exit.spends === true && !adventurer.openDoors.has(doorBetween(adventurer.room, exit.to));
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
  const openDoors = including(adventurer.openDoors, [doorBetween(adventurer.room, exit.to)]);
  return { ...adventurer, room: exit.to, smallKeys: adventurer.smallKeys - 1, openDoors };
}

export const move = (prepared: PreparedDungeon, adventurer: Adventurer, exit: Exit): Adventurer =>
  arrive(prepared, leave(adventurer, exit));

export function locksLeft(prepared: PreparedDungeon, adventurer: Adventurer): number {
  const locks = prepared.lockedRooms.length + prepared.doors.length;
  return locks - adventurer.openRooms.size - adventurer.openDoors.size;
}

export function hasWon(prepared: PreparedDungeon, adventurer: Adventurer): boolean {
  if (!prepared.hasGoal) return locksLeft(prepared, adventurer) === 0;
  return roomOf(prepared, adventurer.room).goal === true && !isShutIn(prepared, adventurer);
}

export function heldKeys({ keys, smallKeys }: Pick<Adventurer, 'keys' | 'smallKeys'>): string[] {
  return [...keys, ...Array<string>(smallKeys).fill(SMALL_KEY)];
}

/** Equal for two players who differ at most in where they stand. */
export function belongings({ keys, openRooms, openDoors, emptied }: Adventurer): string {
  return JSON.stringify([keys, openRooms, openDoors, emptied].map((set) => [...set].sort()));
}
