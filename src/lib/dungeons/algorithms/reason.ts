import { finish } from '../../trace.ts';
import { floodFill } from './flood.ts';
import { begin, isShutIn } from '../adventurer.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

/** A door at the edge of what can be reached, and one of the keys that it waits for. */
export interface Wait {
  readonly door: string;
  readonly key: string;
  /** Where that key lies. Undefined if it is in no room. */
  readonly keyRoom?: string;
  /** The shut door that the key is behind. Undefined if no door leads there. */
  readonly behind?: string;
}

/** Why the flood fill stops where it does. */
export interface Reason {
  readonly solved: boolean;
  readonly shutIn: boolean;
  readonly reached: ReadonlySet<string>;
  readonly keys: readonly string[];
  readonly waits: readonly Wait[];
  /** Rooms behind a door that spends a small key, when none can be found. */
  readonly unpaid: readonly string[];
  /** Waits that lead round to the first of them. Empty if there is no circle. */
  readonly circle: readonly Wait[];
}

function findCircle(waits: readonly Wait[]): Wait[] {
  const byDoor = new Map(waits.filter((wait) => wait.behind !== undefined).map((w) => [w.door, w]));
  const tried = new Set<Wait>();
  for (const first of byDoor.values()) {
    const chain: Wait[] = [];
    let wait: Wait | undefined = first;
    for (; wait && !tried.has(wait); wait = byDoor.get(wait.behind ?? '')) {
      tried.add(wait);
      chain.push(wait);
    }
    if (wait && chain.includes(wait)) return chain.slice(chain.indexOf(wait));
  }
  return [];
}

export function findReason(prepared: PreparedDungeon): Reason {
  const flood = finish(floodFill(prepared));
  const [reached, held] = [new Set(flood.reached), new Set(flood.keys)];
  const shut = flood.parked.map(({ exit }) => exit).filter((exit) => !reached.has(exit.to));

  const doorBefore = new Map(shut.map(({ to }) => [to, to]));
  for (const [name, door] of doorBefore) {
    for (const { to } of roomOf(prepared, name).exits) {
      if (!reached.has(to) && !doorBefore.has(to)) doorBefore.set(to, door);
    }
  }
  const lying = new Map<string, string>();
  for (const name of [...prepared.rooms.keys(), ...doorBefore.keys()]) {
    for (const key of roomOf(prepared, name).keys) lying.set(key, name);
  }

  const missing = new Map<string, Set<string>>();
  for (const { to, needs = [] } of shut) {
    const { locked } = roomOf(prepared, to);
    const keys = missing.get(to) ?? new Set(locked.some((key) => held.has(key)) ? [] : locked);
    for (const key of needs) if (!held.has(key)) keys.add(key);
    missing.set(to, keys);
  }
  const waits = [...missing].flatMap(([door, keys]) =>
    [...keys].map((key) => {
      const keyRoom = lying.get(key);
      return { door, key, keyRoom, behind: doorBefore.get(keyRoom ?? '') };
    }),
  );
  const unpaid = flood.smallKeys > 0 ? [] : shut.filter((exit) => exit.spends);
  return {
    solved: flood.solved,
    shutIn: isShutIn(prepared, begin(prepared)),
    reached,
    keys: flood.keys,
    waits,
    unpaid: [...new Set(unpaid.map((exit) => exit.to))],
    circle: findCircle(waits),
  };
}
