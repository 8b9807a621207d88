/** A way out of a room. A two-way doorway is two exits. */
export interface Exit {
  readonly to: string;
  /** "north", or any other word. Compass words shape the floor plan. */
  readonly direction?: string;
  /** Keys that must all be held to pass. */
  readonly needs?: readonly string[];
  /** Costs a small key, after which the door between the two rooms stays open both ways. */
  readonly spends?: boolean;
  /** Can be seen but never passed. */
  readonly blocked?: boolean;
}

/** A column and a row of the floor plan. */
export type Cell = readonly [number, number];

export interface Room {
  readonly name: string;
  readonly exits: readonly Exit[];
  /** Keys that lie here, and are kept for good. */
  readonly keys: readonly string[];
  /** Any one of these keys opens the room. An empty list is no lock. */
  readonly locked: readonly string[];
  readonly smallKeys?: number;
  readonly goal?: boolean;
  readonly at?: Cell;
}

/** It is won by reaching any goal or, if it has none, by opening every lock. */
export interface Dungeon {
  readonly start: string;
  readonly rooms: readonly Room[];
}

export interface ParsedDungeon extends Dungeon {
  readonly warnings: string[];
}

export interface Setup {
  /** Defaults to the dungeon's own. */
  readonly start?: string;
  readonly carried?: readonly string[];
  /** The rooms of the part to check. Exits that lead out of it are skipped. */
  readonly only?: readonly string[];
}

export const MAX_ROOMS = 10_000;
export const MAX_EXITS = 1_000_000;
export const MAX_KEY_NAMES = 100_000;
export const MAX_DRAWN_ROOMS = 200;
export const MAX_SMALL_KEYS = 1000;

/** How a small key is written in a list of keys, as in a Graphviz label. */
export const SMALL_KEY = 'k';

/** The same from either side. */
export function doorBetween(one: string, other: string): string {
  return JSON.stringify(one < other ? [one, other] : [other, one]);
}

/** The room on the other side of a door. */
export function roomBeyond(door: string, from: string): string {
  const [one, other] = JSON.parse(door) as [string, string];
  return one === from ? other : one;
}

/** A door that spends a key as well is opened by paying, so it is not one of these. */
export const isKeyDoor = ({ needs, spends }: Exit): boolean => !spends && Boolean(needs?.length);

/** Every key that lies in a room or is asked for, once each. */
export function keyNames(rooms: Iterable<Room>): string[] {
  const names = [...rooms].flatMap((room) => [
    ...room.keys,
    ...room.locked,
    ...room.exits.flatMap((exit) => exit.needs ?? []),
  ]);
  return [...new Set(names)];
}

/** The `solvableFormat` of a saved file. */
export const FILE_VERSION = 1;

export const MAX_LABEL_ITEMS = 100;

/** The names that a Graphviz label can give to a key that is kept. */
export const isItemTag = (tag: string): boolean => /^(K|I|S\d+)$/.test(tag);
