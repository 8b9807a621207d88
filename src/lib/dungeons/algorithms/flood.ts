import type { Steps } from '../../trace.ts';
import { doorsOpenedAt } from '../adventurer.ts';
import { doorBetween, type Exit } from '../dungeon.ts';
import { FloodKeys } from './flood-keys.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

export interface Door {
  readonly from: string;
  readonly exit: Exit;
}

/** These lists only ever grow, so a step can share them and remember how long they were. */
export interface Flood {
  /** The queue. A room that has been visited stays in it, ahead of those that wait. */
  readonly reached: string[];
  readonly keys: string[];
  readonly parked: Door[];
}

export interface FloodStep {
  readonly label: 'start' | 'visit' | 'take' | 'unpark' | 'queue' | 'park' | 'finish';
  readonly flood: Flood;
  readonly visited: number;
  readonly reached: number;
  readonly keys: number;
  readonly parked: number;
  readonly door?: Door;
  /** The key just taken, unless it is a small one. */
  readonly key?: string;
}

export interface FloodResult extends Flood {
  readonly solved: boolean;
  readonly smallKeys: number;
}

/** The doors that need keys, and that nobody could open from these rooms with these keys. */
export function shutKeyDoors(
  prepared: PreparedDungeon,
  reached: readonly string[],
  keys: readonly string[],
): Set<string> {
  const [shut, held] = [new Set(prepared.keyDoors), new Set(keys)];
  for (const room of reached)
    for (const door of doorsOpenedAt(prepared, room, held)) shut.delete(door);
  return shut;
}

function isSolved(prepared: PreparedDungeon, floodKeys: FloodKeys): boolean {
  const { reached, keys } = floodKeys.flood;
  const rooms = reached.map((name) => roomOf(prepared, name));
  if (prepared.hasGoal) return rooms.some((room) => room.goal);
  // A lock opens from the doorway, even where the exit itself asks for something more.
  const beside = new Set([prepared.start]);
  for (const { exits } of rooms) for (const { to } of exits) beside.add(to);
  const paid = rooms.flatMap(({ name: from, exits }) =>
    exits
      .filter((exit) => exit.spends && floodKeys.opens({ from, exit }))
      .map((exit) => doorBetween(from, exit.to)),
  );
  return (
    prepared.lockedRooms.every((name) => beside.has(name) && floodKeys.fits(name)) &&
    new Set(paid).size === prepared.tollDoors.length &&
    shutKeyDoors(prepared, reached, keys).size === 0
  );
}

function canLeaveStart(prepared: PreparedDungeon): boolean {
  const { locked, keys } = roomOf(prepared, prepared.start);
  const held = new Set([...keys, ...prepared.carried]);
  return locked.length === 0 || locked.some((key) => held.has(key));
}

/** Play stops at a goal, so nothing lies beyond one. */
function doorsOf(prepared: PreparedDungeon, from: string): Door[] {
  const { goal, exits } = roomOf(prepared, from);
  return goal ? [] : exits.map((exit) => ({ from, exit }));
}

export function* floodFill(prepared: PreparedDungeon): Steps<FloodStep, FloodResult> {
  const floodKeys = new FloodKeys(prepared);
  const { flood } = floodKeys;
  let visited = 0;
  const snapshot = (label: FloodStep['label'], door?: Door): FloodStep => ({
    label,
    flood,
    visited,
    reached: flood.reached.length,
    keys: flood.keys.length,
    parked: flood.parked.length,
    door,
  });
  const answer = (solved: boolean): FloodResult => ({
    ...flood,
    solved,
    smallKeys: floodKeys.smallKeys,
  });
  const queue = flood.reached;
  const seen = new Set<string>();
  const enqueue = (room: string): void => {
    seen.add(room);
    queue.push(room);
  };
  enqueue(prepared.start);
  yield snapshot('start');

  for (const room of queue) {
    visited++;
    yield snapshot('visit');
    for (const key of floodKeys.findIn(room)) {
      floodKeys.add(key);
      yield { ...snapshot('take'), key: typeof key === 'string' ? key : undefined };
      for (const door of floodKeys.parkedFor(key)) {
        if (seen.has(door.exit.to) || !floodKeys.opens(door)) continue;
        enqueue(door.exit.to);
        yield snapshot('unpark', door);
      }
    }
    if (room === prepared.start && !canLeaveStart(prepared)) break;
    for (const door of doorsOf(prepared, room)) {
      if (seen.has(door.exit.to)) continue;
      if (floodKeys.opens(door)) {
        enqueue(door.exit.to);
        yield snapshot('queue', door);
      } else {
        floodKeys.park(door);
        yield snapshot('park', door);
      }
    }
  }
  const solved = canLeaveStart(prepared) && isSolved(prepared, floodKeys);
  yield snapshot('finish');
  return answer(solved);
}
