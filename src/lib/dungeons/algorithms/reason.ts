import { finish } from '../../trace.ts';
import { doorBetween, isKeyDoor } from '../dungeon.ts';
import { floodFill, shutKeyDoors, type Door, type Flood } from './flood.ts';
import { begin, isShutIn } from '../adventurer.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

/** A shut door that can be reached, and one of the keys that it waits for. */
export interface Wait {
  /** The room that it leads to. */
  readonly door: string;
  /** The room that it leads from, if the door itself needs the key and not the room behind it. */
  readonly from?: string;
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

type Need = Pick<Wait, 'door' | 'from' | 'key'>;

/** Shut doors to rooms that were reached another way. They block nothing, but they are locks. */
function bypassedDoors(prepared: PreparedDungeon, flood: Flood): Door[] {
  const [shut, reached] = [
    shutKeyDoors(prepared, flood.reached, flood.keys),
    new Set(flood.reached),
  ];
  return flood.reached.flatMap((from) =>
    roomOf(prepared, from)
      .exits.filter(
        (exit) =>
          isKeyDoor(exit) && reached.has(exit.to) && shut.delete(doorBetween(from, exit.to)),
      )
      .map((exit) => ({ from, exit })),
  );
}

function missingKeys(
  prepared: PreparedDungeon,
  doors: readonly Door[],
  held: ReadonlySet<string>,
): Need[] {
  const ofRooms = [...new Set(doors.map(({ exit }) => exit.to))].flatMap((door) => {
    const { locked } = roomOf(prepared, door);
    return locked.some((key) => held.has(key)) ? [] : locked.map((key) => ({ door, key }));
  });
  const ofDoors = doors.flatMap(({ from, exit: { to, needs = [] } }) =>
    needs.filter((key) => !held.has(key)).map((key) => ({ door: to, from, key })),
  );
  const distinct = new Map([...ofRooms, ...ofDoors].map((need) => [JSON.stringify(need), need]));
  return [...distinct.values()];
}

export function findReason(prepared: PreparedDungeon): Reason {
  const flood = finish(floodFill(prepared));
  const [reached, held] = [new Set(flood.reached), new Set(flood.keys)];
  const parked = flood.parked.filter(({ exit }) => !reached.has(exit.to));
  const shut = parked.map(({ exit }) => exit);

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

  const doors = [...parked, ...bypassedDoors(prepared, flood)];
  const waits = missingKeys(prepared, doors, held).map((need) => {
    const keyRoom = lying.get(need.key);
    return {
      ...need,
      keyRoom,
      behind: keyRoom === undefined ? undefined : doorBefore.get(keyRoom),
    };
  });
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
