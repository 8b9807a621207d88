import type { Steps } from '../trace.ts';
import { doorBetween, type Exit } from './dungeon.ts';
import { Keyring } from './keyring.ts';
import { roomOf, type Quest } from './quest.ts';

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

function isSolved(quest: Quest, keyring: Keyring): boolean {
  const rooms = keyring.flood.reached.map((name) => roomOf(quest, name));
  if (quest.hasGoal) return rooms.some((room) => room.goal);
  // A lock opens from the doorway, even where the exit itself asks for something more.
  const beside = new Set([quest.start]);
  for (const { exits } of rooms) for (const { to } of exits) beside.add(to);
  const paid = rooms.flatMap(({ name: from, exits }) =>
    exits
      .filter((exit) => exit.spends && keyring.opens({ from, exit }))
      .map((exit) => doorBetween(from, exit.to)),
  );
  return (
    quest.lockedRooms.every((name) => beside.has(name) && keyring.fits(name)) &&
    new Set(paid).size === quest.doors.length
  );
}

function canLeaveStart(quest: Quest): boolean {
  const { locked, keys } = roomOf(quest, quest.start);
  const held = new Set([...keys, ...quest.carried]);
  return locked.length === 0 || locked.some((key) => held.has(key));
}

/** Play stops at a goal, so nothing lies beyond one. */
function doorsOf(quest: Quest, from: string): Door[] {
  const { goal, exits } = roomOf(quest, from);
  return goal ? [] : exits.map((exit) => ({ from, exit }));
}

// #region listing
export function* floodFill(quest: Quest): Steps<FloodStep, FloodResult> {
  const keyring = new Keyring(quest);
  const { flood } = keyring; // plumbing
  let visited = 0; // plumbing
  const snapshot = (label: FloodStep['label'], door?: Door): FloodStep => ({
    label,
    flood,
    visited,
    reached: flood.reached.length,
    keys: flood.keys.length,
    parked: flood.parked.length,
    door,
  }); // plumbing
  const answer = (solved: boolean): FloodResult => ({
    ...flood,
    solved,
    smallKeys: keyring.smallKeys,
  }); // plumbing
  const queue = flood.reached;
  const seen = new Set<string>();
  const enqueue = (room: string): void => {
    seen.add(room);
    queue.push(room);
  };
  enqueue(quest.start);
  yield snapshot('start');

  for (const room of queue) {
    visited++; // plumbing
    yield snapshot('visit');
    for (const key of keyring.findIn(room)) {
      keyring.add(key);
      yield { ...snapshot('take'), key: typeof key === 'string' ? key : undefined };
      for (const door of keyring.parkedFor(key)) {
        if (seen.has(door.exit.to) || !keyring.opens(door)) continue;
        enqueue(door.exit.to);
        yield snapshot('unpark', door);
      }
    }
    if (room === quest.start && !canLeaveStart(quest)) break;
    for (const door of doorsOf(quest, room)) {
      if (seen.has(door.exit.to)) continue;
      if (keyring.opens(door)) {
        enqueue(door.exit.to);
        yield snapshot('queue', door);
      } else {
        keyring.park(door);
        yield snapshot('park', door);
      }
    }
  }
  const solved = canLeaveStart(quest) && isSolved(quest, keyring);
  yield snapshot('finish');
  return answer(solved);
}
// #endregion
