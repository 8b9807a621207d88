import type { GameStatus } from '../../game.ts';
import { count } from '../../words.ts';
import { hasWon, isShutIn, locksLeft, type Adventurer } from '../adventurer.ts';
import { bestPath, explore } from '../algorithms/state-search.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { replay, type GameMove } from '../game-position.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';
import { describeGains } from './gains.ts';
import { capital, some, theKey, theRoom } from './names.ts';

/** The fewest moves to a win: Infinity if there is none, undefined if there are too many states. */
function movesToWin(prepared: PreparedDungeon, adventurer: Adventurer): number | undefined {
  const search = explore(prepared, adventurer);
  return bestPath(search)?.at(-1)?.moves ?? (search.complete ? Infinity : undefined);
}

function describeBump(prepared: PreparedDungeon, adventurer: Adventurer, room: string): string {
  const [here, there] = [theRoom(adventurer.room), theRoom(room)];
  const exit = roomOf(prepared, adventurer.room).exits.find(({ to }) => to === room);
  const { locked, exits } = roomOf(prepared, room);
  if (isShutIn(prepared, adventurer)) return `You are locked in ${here}.`;
  if (room === adventurer.room) return `You are in ${here}. Pick a room next door.`;
  if (!exit) {
    const isOneWay = exits.some(({ to }) => to === adventurer.room);
    return isOneWay
      ? 'That is a one-way door, and you are on the wrong side.'
      : `No doorway leads from ${here} to ${there}.`;
  }
  if (locked.length > 0 && !adventurer.openRooms.has(room)) {
    return `${capital(there)} is locked. It needs ${some(locked.map(theKey), 'or')}.`;
  }
  const missing = (exit.needs ?? []).filter((key) => !adventurer.keys.has(key)).map(theKey);
  return `That door needs ${some(missing) || 'a small key'}.`;
}

function judgeClaim(fewest: number | undefined): GameStatus {
  if (fewest === undefined) {
    return { outcome: 'playing', message: 'This dungeon has too many states to judge that here.' };
  }
  return fewest === Infinity
    ? { outcome: 'won', message: 'You are right: nobody could win this one. “Show me” says why.' }
    : {
        outcome: 'playing',
        message: `No: it can be done, in ${count(fewest, 'move')} from the start. Keep going.`,
      };
}

/** Whatever is new about this dungeon. */
function openingWords({ rooms, tollDoors }: PreparedDungeon): string {
  if (tollDoors.length > 0) return 'A small key opens any grey padlock, but only once.';
  const hasOneWay = [...rooms.values()].some(({ name, exits }) =>
    exits.some(({ to }) => !rooms.get(to)?.exits.some((back) => back.to === name)),
  );
  return hasOneWay ? 'An arrow is a one-way door.' : 'Pick a room next door.';
}

export function status(plan: FloorPlan, moves: readonly GameMove[]): GameStatus {
  const { prepared, adventurer, before, history } = replay(plan, moves);
  const last = moves.at(-1);
  if (last === null) return judgeClaim(movesToWin(prepared, history[0]));
  if (hasWon(prepared, adventurer)) {
    const [made, fewest] = [history.length - 1, movesToWin(prepared, history[0])];
    const par =
      fewest === made
        ? ' Nobody could do it in fewer.'
        : fewest
          ? ` It can be done in ${fewest}.`
          : '';
    const deed = prepared.hasGoal ? 'You reached the crown' : 'Every lock is open';
    return { outcome: 'won', message: `${deed}, after ${count(made, 'move')}.${par}` };
  }
  if (last !== undefined && adventurer === before) {
    return { outcome: 'playing', message: describeBump(prepared, adventurer, last) };
  }
  const deeds = describeGains(before, adventurer);
  if (
    movesToWin(prepared, adventurer) === Infinity &&
    movesToWin(prepared, history[0]) !== Infinity
  ) {
    const cause = `Going from ${theRoom(before.room)} to ${theRoom(adventurer.room)}`;
    return {
      outcome: 'lost',
      message: `${cause} got you stuck: no route wins from here. Undo that move.`,
    };
  }
  const task = prepared.hasGoal
    ? 'Reach the crown.'
    : `${count(locksLeft(prepared, adventurer), 'lock')} to open.`;
  const where = deeds
    ? `In ${theRoom(adventurer.room)} you ${deeds}.`
    : `You are in ${theRoom(adventurer.room)}.`;
  return {
    outcome: 'playing',
    message: `${where} ${task}${last ? '' : ` ${openingWords(prepared)}`}`,
  };
}

export function hint(plan: FloorPlan, moves: readonly GameMove[]): string {
  const { prepared, adventurer, history } = replay(plan, moves);
  const path = bestPath(explore(prepared, adventurer));
  if (!path) {
    return movesToWin(prepared, history[0]) === Infinity
      ? 'For each shut door, find its key. Could you ever get to that key, and back?'
      : 'You are stuck. Undo, and try another way.';
  }
  const event = path.find((state) => state.won || describeGains(adventurer, state.adventurer));
  if (!event || path.length < 2) return 'You have won already.';
  const deeds = describeGains(adventurer, event.adventurer) || 'win';
  return `Go to ${theRoom(event.adventurer.room)}, where you can ${deeds}. Start with ${theRoom(path[1].adventurer.room)}.`;
}
