import { doorBetween, isKeyDoor } from '../../dungeon.ts';
import { locksToOpen, type PreparedDungeon } from '../../prepared-dungeon.ts';

/**
 * All that an adventurer has, in a few words: the small keys in hand, the locks left, and then one bit
 * for each key that fits something, each lock and each room whose small keys are gone.
 */
export type Bits = Int32Array;

const SMALL_KEYS = 0;
const LOCKS_LEFT = 1;
const FIRST_BIT = 64;
export const NONE = -1;

export interface PackedExit {
  readonly to: number;
  readonly lock: number;
  readonly door: number;
  readonly needs: readonly number[];
}

interface PackedLock {
  readonly bit: number;
  readonly keys: readonly number[];
}

export interface PackedRoom {
  readonly exits: readonly PackedExit[];
  readonly keys: readonly number[];
  readonly lock: PackedLock | undefined;
  readonly locksBeside: readonly PackedLock[];
  /** Unlike the lock on a room, one of these takes all of its keys. */
  readonly keyDoors: readonly PackedLock[];
  readonly smallKeys: number;
  readonly emptied: number;
  readonly goal: boolean;
}

const has = (bits: Bits, bit: number): boolean => (bits[bit >> 5] & (1 << bit)) !== 0;

/** True if the bit was not yet set. */
function gain(bits: Bits, bit: number): boolean {
  if (has(bits, bit)) return false;
  bits[bit >> 5] |= 1 << bit;
  return true;
}

function tryLock(bits: Bits, lock: PackedLock): boolean {
  if (has(bits, lock.bit)) return false;
  for (const key of lock.keys) {
    if (!has(bits, key)) continue;
    bits[LOCKS_LEFT]--;
    return gain(bits, lock.bit);
  }
  return false;
}

function tryKeyDoor(bits: Bits, door: PackedLock): boolean {
  if (has(bits, door.bit)) return false;
  for (const key of door.keys) if (!has(bits, key)) return false;
  bits[LOCKS_LEFT]--;
  return gain(bits, door.bit);
}

/** The rules of `adventurer.ts` on numbers and bits, for bulk work. The bits are changed in place. */
export class PackedRules {
  readonly names: readonly string[];
  readonly rooms: readonly PackedRoom[];
  readonly #firstBits: Bits;
  readonly #hasGoal: boolean;

  constructor(prepared: PreparedDungeon) {
    const rooms = [...prepared.rooms.values()];
    const bitNumbers = new Map<string, number>();
    const bitFor = (kind: string, name: string): number => {
      const bit = bitNumbers.get(kind + name) ?? FIRST_BIT + bitNumbers.size;
      bitNumbers.set(kind + name, bit);
      return bit;
    };
    const keyBit = (key: string): number => bitFor('key ', key);
    const wanted = new Set(
      rooms.flatMap((room) => [...room.locked, ...room.exits.flatMap((exit) => exit.needs ?? [])]),
    );
    const usefulBits = (keys: readonly string[]): number[] =>
      keys.filter((key) => wanted.has(key)).map(keyBit);
    const numbers = new Map(rooms.map((room, number) => [room.name, number]));
    const locks = rooms.map(({ name, locked }) =>
      locked.length > 0 ? { bit: bitFor('lock ', name), keys: locked.map(keyBit) } : undefined,
    );

    this.names = rooms.map((room) => room.name);
    this.rooms = rooms.map(({ name, exits, keys, smallKeys = 0, goal = false }, number) => {
      const packed = exits.map((exit) => {
        const to = numbers.get(exit.to) ?? NONE;
        const door = exit.spends ? bitFor('door ', doorBetween(name, exit.to)) : NONE;
        return { to, lock: locks[to]?.bit ?? NONE, door, needs: usefulBits(exit.needs ?? []) };
      });
      const keyDoors = (prepared.hasGoal ? [] : exits.filter(isKeyDoor)).map(
        ({ to, needs = [] }) => ({
          bit: bitFor('opened ', doorBetween(name, to)),
          keys: needs.map(keyBit),
        }),
      );
      const countsSmallKeys = smallKeys > 0 && prepared.tollDoors.length > 0;
      return {
        exits: packed,
        keys: usefulBits(keys),
        lock: locks[number],
        locksBeside: packed.flatMap(({ to }) => locks[to] ?? []),
        keyDoors,
        smallKeys,
        emptied: countsSmallKeys ? bitFor('emptied ', name) : NONE,
        goal,
      };
    });
    const carried = usefulBits(prepared.carried);
    this.#hasGoal = prepared.hasGoal;
    this.#firstBits = new Int32Array(Math.ceil((FIRST_BIT + bitNumbers.size) / 32));
    this.#firstBits[SMALL_KEYS] = prepared.carriedSmallKeys;
    this.#firstBits[LOCKS_LEFT] = locksToOpen(prepared);
    for (const bit of carried) gain(this.#firstBits, bit);
  }

  get wordCount(): number {
    return this.#firstBits.length;
  }

  begin(room: number): Bits {
    const bits = this.#firstBits.slice();
    this.#arrive(bits, room);
    return bits;
  }

  isShutIn(bits: Bits, room: number): boolean {
    const { lock } = this.rooms[room];
    return lock !== undefined && !has(bits, lock.bit);
  }

  hasWon(bits: Bits, room: number): boolean {
    if (!this.#hasGoal) return bits[LOCKS_LEFT] === 0;
    return this.rooms[room].goal && !this.isShutIn(bits, room);
  }

  canTake(bits: Bits, exit: PackedExit): boolean {
    if (exit.lock !== NONE && !has(bits, exit.lock)) return false;
    for (const key of exit.needs) if (!has(bits, key)) return false;
    return exit.door === NONE || bits[SMALL_KEYS] > 0 || has(bits, exit.door);
  }

  /** True if the bits changed. */
  take(bits: Bits, exit: PackedExit): boolean {
    const paid = exit.door !== NONE && gain(bits, exit.door);
    if (paid) {
      bits[SMALL_KEYS]--;
      bits[LOCKS_LEFT]--;
    }
    return this.#arrive(bits, exit.to) || paid;
  }

  #arrive(bits: Bits, number: number): boolean {
    const room = this.rooms[number];
    let changed = false;
    for (const key of room.keys) changed = gain(bits, key) || changed;
    if (room.emptied !== NONE && gain(bits, room.emptied)) {
      bits[SMALL_KEYS] += room.smallKeys;
      changed = true;
    }
    if (room.lock) changed = tryLock(bits, room.lock) || changed;
    if (this.isShutIn(bits, number)) return changed;
    for (const lock of room.locksBeside) changed = tryLock(bits, lock) || changed;
    for (const door of room.keyDoors) changed = tryKeyDoor(bits, door) || changed;
    return changed;
  }
}
