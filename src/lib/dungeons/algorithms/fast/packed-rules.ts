import { doorBetween } from '../../dungeon.ts';
import type { PreparedDungeon } from '../../prepared-dungeon.ts';

/**
 * All that a player has, in a few words: the small keys in hand, the locks left, and then one bit
 * for each key that fits something, each lock and each room whose small keys are gone.
 */
export type Pack = Int32Array;

const SMALL_KEYS = 0;
const LOCKS_LEFT = 1;
const FIRST_BIT = 64;
const NONE = -1;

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
  readonly smallKeys: number;
  readonly emptied: number;
  readonly goal: boolean;
}

const has = (pack: Pack, bit: number): boolean => (pack[bit >> 5] & (1 << bit)) !== 0;

/** True if the bit was not yet set. */
function gain(pack: Pack, bit: number): boolean {
  if (has(pack, bit)) return false;
  pack[bit >> 5] |= 1 << bit;
  return true;
}

function tryLock(pack: Pack, lock: PackedLock): boolean {
  if (has(pack, lock.bit)) return false;
  for (const key of lock.keys) {
    if (!has(pack, key)) continue;
    pack[LOCKS_LEFT]--;
    return gain(pack, lock.bit);
  }
  return false;
}

/** The rules of `adventurer.ts` on numbers and bits, for bulk work. A pack is changed in place. */
export class PackedRules {
  readonly names: readonly string[];
  readonly rooms: readonly PackedRoom[];
  readonly #firstPack: Pack;
  readonly #hasGoal: boolean;

  constructor(prepared: PreparedDungeon) {
    const rooms = [...prepared.rooms.values()];
    const bits = new Map<string, number>();
    const bitFor = (kind: string, name: string): number => {
      const bit = bits.get(kind + name) ?? FIRST_BIT + bits.size;
      bits.set(kind + name, bit);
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
      const countsSmallKeys = smallKeys > 0 && prepared.doors.length > 0;
      return {
        exits: packed,
        keys: usefulBits(keys),
        lock: locks[number],
        locksBeside: packed.flatMap(({ to }) => locks[to] ?? []),
        smallKeys,
        emptied: countsSmallKeys ? bitFor('emptied ', name) : NONE,
        goal,
      };
    });
    const carried = usefulBits(prepared.carried);
    this.#hasGoal = prepared.hasGoal;
    this.#firstPack = new Int32Array(Math.ceil((FIRST_BIT + bits.size) / 32));
    this.#firstPack[SMALL_KEYS] = prepared.carriedSmallKeys;
    this.#firstPack[LOCKS_LEFT] = prepared.lockedRooms.length + prepared.doors.length;
    for (const bit of carried) gain(this.#firstPack, bit);
  }

  get packWords(): number {
    return this.#firstPack.length;
  }

  begin(room: number): Pack {
    const pack = this.#firstPack.slice();
    this.#arrive(pack, room);
    return pack;
  }

  isShutIn(pack: Pack, room: number): boolean {
    const { lock } = this.rooms[room];
    return lock !== undefined && !has(pack, lock.bit);
  }

  hasWon(pack: Pack, room: number): boolean {
    if (!this.#hasGoal) return pack[LOCKS_LEFT] === 0;
    return this.rooms[room].goal && !this.isShutIn(pack, room);
  }

  canTake(pack: Pack, exit: PackedExit): boolean {
    if (exit.lock !== NONE && !has(pack, exit.lock)) return false;
    for (const key of exit.needs) if (!has(pack, key)) return false;
    return exit.door === NONE || pack[SMALL_KEYS] > 0 || has(pack, exit.door);
  }

  /** True if the pack changed. */
  take(pack: Pack, exit: PackedExit): boolean {
    const paid = exit.door !== NONE && gain(pack, exit.door);
    if (paid) {
      pack[SMALL_KEYS]--;
      pack[LOCKS_LEFT]--;
    }
    return this.#arrive(pack, exit.to) || paid;
  }

  #arrive(pack: Pack, number: number): boolean {
    const room = this.rooms[number];
    let changed = false;
    for (const key of room.keys) changed = gain(pack, key) || changed;
    if (room.emptied !== NONE && gain(pack, room.emptied)) {
      pack[SMALL_KEYS] += room.smallKeys;
      changed = true;
    }
    if (room.lock) changed = tryLock(pack, room.lock) || changed;
    if (this.isShutIn(pack, number)) return changed;
    for (const lock of room.locksBeside) changed = tryLock(pack, lock) || changed;
    return changed;
  }
}
