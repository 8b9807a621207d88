import type { Exit } from '../dungeon.ts';
import type { Door, Flood } from './flood.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

/** Stands for "any small key". The flood fill hopes for the best, and never spends one. */
const ANY_SMALL_KEY = Symbol();
type Key = string | typeof ANY_SMALL_KEY;

/** The keys in hand, and the doors that are parked under the keys they wait for. */
export class FloodKeys {
  readonly flood: Flood = { reached: [], keys: [], parked: [] };
  smallKeys: number;
  readonly #prepared: PreparedDungeon;
  readonly #held = new Set<Key>();
  readonly #waiting = new Map<Key, Door[]>();

  constructor(prepared: PreparedDungeon) {
    this.#prepared = prepared;
    this.smallKeys = prepared.carriedSmallKeys;
    for (const key of prepared.carried) this.add(key);
    if (this.smallKeys > 0) this.add(ANY_SMALL_KEY);
  }

  /** The keys in a room that are not yet held. Its small keys are counted too. */
  findIn(name: string): Key[] {
    const { keys, smallKeys = 0 } = roomOf(this.#prepared, name);
    this.smallKeys += smallKeys;
    const found = new Set<Key>(smallKeys > 0 ? [...keys, ANY_SMALL_KEY] : keys);
    return [...found].filter((key) => !this.#held.has(key));
  }

  add(key: Key): void {
    this.#held.add(key);
    if (key !== ANY_SMALL_KEY) this.flood.keys.push(key);
  }

  fits(name: string): boolean {
    const { locked } = roomOf(this.#prepared, name);
    return locked.length === 0 || locked.some((key) => this.#held.has(key));
  }

  opens({ exit }: Door): boolean {
    return this.fits(exit.to) && this.#tolls(exit).every((key) => this.#held.has(key));
  }

  park(door: Door): void {
    this.flood.parked.push(door);
    for (const key of [...roomOf(this.#prepared, door.exit.to).locked, ...this.#tolls(door.exit)]) {
      const doors = this.#waiting.get(key);
      if (doors) doors.push(door);
      else this.#waiting.set(key, [door]);
    }
  }

  parkedFor(key: Key): readonly Door[] {
    return this.#waiting.get(key) ?? [];
  }

  #tolls({ needs = [], spends }: Exit): readonly Key[] {
    return spends ? [...needs, ANY_SMALL_KEY] : needs;
  }
}
