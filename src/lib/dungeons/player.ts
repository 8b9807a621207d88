import { doorBetween, SMALL_KEY, type Exit } from './dungeon.ts';
import { roomOf, type Quest } from './quest.ts';

/** The rules of play. A move makes a new player, who shares all that did not change. */
export interface Player {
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
export function enter(quest: Quest, room = quest.start): Player {
  const none = new Set<string>();
  return {
    room,
    keys: new Set(quest.carried),
    smallKeys: quest.carriedSmallKeys,
    openRooms: none,
    openDoors: none,
    emptied: none,
  };
}

/** Only a locked start can shut a player in. */
export function isShutIn(quest: Quest, player: Player): boolean {
  return roomOf(quest, player.room).locked.length > 0 && !player.openRooms.has(player.room);
}

/** Takes the room's keys, then opens every neighbouring room that a held key fits. */
export function arrive(quest: Quest, player: Player): Player {
  const room = roomOf(quest, player.room);
  const keys = including(player.keys, room.keys);
  const fits = (name: string): boolean => roomOf(quest, name).locked.some((key) => keys.has(key));
  const canLeave = room.locked.length === 0 || fits(room.name);
  const opened = canLeave ? [room.name, ...room.exits.map((exit) => exit.to)].filter(fits) : [];
  const found = player.emptied.has(room.name) ? 0 : (room.smallKeys ?? 0);
  return {
    room: room.name,
    keys,
    smallKeys: player.smallKeys + found,
    openRooms: including(player.openRooms, opened),
    openDoors: player.openDoors,
    emptied: found > 0 ? including(player.emptied, [room.name]) : player.emptied,
  };
}

export const begin = (quest: Quest, room = quest.start): Player =>
  arrive(quest, enter(quest, room));

export function mustPay(player: Player, exit: Exit): boolean {
  return exit.spends === true && !player.openDoors.has(doorBetween(player.room, exit.to));
}

export function usableExits(quest: Quest, player: Player): Exit[] {
  if (isShutIn(quest, player)) return [];
  return roomOf(quest, player.room).exits.filter(
    (exit) =>
      (roomOf(quest, exit.to).locked.length === 0 || player.openRooms.has(exit.to)) &&
      (exit.needs?.every((key) => player.keys.has(key)) ?? true) &&
      (player.smallKeys > 0 || !mustPay(player, exit)),
  );
}

/** Goes through a usable exit, paying if it must. */
export function leave(player: Player, exit: Exit): Player {
  if (!mustPay(player, exit)) return { ...player, room: exit.to };
  const openDoors = including(player.openDoors, [doorBetween(player.room, exit.to)]);
  return { ...player, room: exit.to, smallKeys: player.smallKeys - 1, openDoors };
}

export const move = (quest: Quest, player: Player, exit: Exit): Player =>
  arrive(quest, leave(player, exit));

export function locksLeft(quest: Quest, player: Player): number {
  const locks = quest.lockedRooms.length + quest.doors.length;
  return locks - player.openRooms.size - player.openDoors.size;
}

export function hasWon(quest: Quest, player: Player): boolean {
  if (!quest.hasGoal) return locksLeft(quest, player) === 0;
  return roomOf(quest, player.room).goal === true && !isShutIn(quest, player);
}

export function heldKeys({ keys, smallKeys }: Pick<Player, 'keys' | 'smallKeys'>): string[] {
  return [...keys, ...Array<string>(smallKeys).fill(SMALL_KEY)];
}

/** Equal for two players who differ at most in where they stand. */
export function belongings({ keys, openRooms, openDoors, emptied }: Player): string {
  return JSON.stringify([keys, openRooms, openDoors, emptied].map((set) => [...set].sort()));
}
