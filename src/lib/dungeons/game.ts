import * as v from 'valibot';
import type { GameRules, GameStatus } from '../game.ts';
import { count } from '../words.ts';
import { capital, some, theKey, theRoom } from './narrate/names.ts';
import { describeGains } from './narrate/gains.ts';
import { planSchema, type FloorPlan } from './floor-plan.ts';
import {
  begin,
  enter,
  hasWon,
  isShutIn,
  locksLeft,
  move,
  mustPay,
  usableExits,
} from './adventurer.ts';
import type { Adventurer } from './adventurer.ts';
import { prepare, roomOf, type PreparedDungeon } from './prepared-dungeon.ts';
import { shuffleUntil, type Recipe } from './examples/shuffle.ts';
import { bestPath, explore, hopefulStates } from './algorithms/state-search.ts';

/** The room to walk into, or null to declare that the dungeon cannot be won. */
export type GameMove = string | null;

export interface Position {
  readonly prepared: PreparedDungeon;
  readonly adventurer: Adventurer;
  readonly before: Adventurer;
  /** The rooms walked through, start first. Bumping into a wall or a lock adds none. */
  readonly trail: readonly string[];
  readonly players: readonly Adventurer[];
}

export function replay(plan: FloorPlan, moves: readonly GameMove[]): Position {
  const prepared = prepare(plan);
  const players = [begin(prepared)];
  let before = enter(prepared);
  for (const room of moves) {
    if (room === null) continue;
    roomOf(prepared, room);
    const adventurer = (before = players[players.length - 1]);
    const exits = usableExits(prepared, adventurer).filter((exit) => exit.to === room);
    const exit = exits.find((each) => !mustPay(adventurer, each)) ?? exits.at(0);
    if (exit) players.push(move(prepared, adventurer, exit));
  }
  const trail = players.map((adventurer) => adventurer.room);
  return { prepared, adventurer: players[players.length - 1], before, trail, players };
}

/** The fewest moves to a win: Infinity if there is none, undefined if there are too many states. */
function movesToWin(prepared: PreparedDungeon, adventurer: Adventurer): number | undefined {
  const search = explore(prepared, adventurer);
  return bestPath(search)?.at(-1)?.moves ?? (search.complete ? Infinity : undefined);
}

export function describeBump(
  prepared: PreparedDungeon,
  adventurer: Adventurer,
  room: string,
): string {
  const [here, there] = [theRoom(adventurer.room), theRoom(room)];
  const exit = roomOf(prepared, adventurer.room).exits.find(({ to }) => to === room);
  const { locked, exits } = roomOf(prepared, room);
  if (isShutIn(prepared, adventurer)) return `You are locked in ${here}.`;
  if (room === adventurer.room) return `You are in ${here}. Pick a room next door.`;
  if (!exit) {
    const isOneWay = exits.some(({ to }) => to === adventurer.room);
    return isOneWay
      ? 'That door only opens from the other side.'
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
        message: `Not so: it can be done, in ${count(fewest, 'move')} from the start. Keep going.`,
      };
}

/** Whatever is new about this dungeon. */
function openingWords({ rooms, doors }: PreparedDungeon): string {
  if (doors.length > 0) return 'A small key opens any grey padlock, but only once.';
  const hasOneWay = [...rooms.values()].some(({ name, exits }) =>
    exits.some(({ to }) => !rooms.get(to)?.exits.some((back) => back.to === name)),
  );
  return hasOneWay ? 'An arrow is a door with no way back.' : 'Pick a room next door.';
}

function status(plan: FloorPlan, moves: readonly GameMove[]): GameStatus {
  const { prepared, adventurer, before, players } = replay(plan, moves);
  const last = moves.at(-1);
  if (last === null) return judgeClaim(movesToWin(prepared, players[0]));
  if (hasWon(prepared, adventurer)) {
    const [made, fewest] = [players.length - 1, movesToWin(prepared, players[0])];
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
    movesToWin(prepared, players[0]) !== Infinity
  ) {
    const cause = `Going from ${theRoom(before.room)} to ${theRoom(adventurer.room)}`;
    return {
      outcome: 'lost',
      message: `${cause} lost the game: no route wins from here. Undo that move.`,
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

function hint(plan: FloorPlan, moves: readonly GameMove[]): string {
  const { prepared, adventurer, players } = replay(plan, moves);
  const path = bestPath(explore(prepared, adventurer));
  if (!path) {
    return movesToWin(prepared, players[0]) === Infinity
      ? 'For each shut door, find its key. Could you ever get to that key, and back?'
      : 'No win is in sight from here. Undo, and try another way.';
  }
  const event = path.find((state) => state.won || describeGains(adventurer, state.adventurer));
  if (!event || path.length < 2) return 'You have won already.';
  const deeds = describeGains(adventurer, event.adventurer) || 'win';
  return `Head for ${theRoom(event.adventurer.room)}, where you can ${deeds}. Start with ${theRoom(path[1].adventurer.room)}.`;
}

const LEAST_MOVES = 8;

/** Long enough to be a puzzle and, where the recipe has traps, possible to lose. */
export function isGoodPuzzle(plan: FloorPlan, { oneWays, tolls }: Recipe): boolean {
  const search = explore(prepare(plan));
  const canLose = hopefulStates(search.states).size < search.states.length;
  return (bestPath(search)?.length ?? 0) > LEAST_MOVES && (canLose || !(oneWays || tolls));
}

/** Unsolvable, but only after a lock or two has given way. */
export function isTemptingButUnsolvable(plan: FloorPlan): boolean {
  const search = explore(prepare(plan));
  return !bestPath(search) && search.states.some(({ adventurer }) => adventurer.openRooms.size > 1);
}

const LEVELS: readonly (readonly [name: string, recipe: Recipe, mayBeUnsolvable?: boolean])[] = [
  ['1. A house', { rooms: 12, locks: 2 }],
  ['2. Fair or foul?', { rooms: 14, locks: 4 }, true],
  ['3. One-way doors', { rooms: 11, locks: 2, oneWays: 3, loops: 2 }],
  ['4. Small keys', { rooms: 13, locks: 0, tolls: 4 }],
  ['5. Trust nothing', { rooms: 15, locks: 4, oneWays: 3, loops: 3 }, true],
];

export const dungeonGame: GameRules<FloorPlan, GameMove> = {
  levels: LEVELS.map(([name]) => name),
  puzzle: planSchema,
  move: v.nullable(v.string()),
  generate(level, seed) {
    const [, recipe, mayBeUnsolvable] = LEVELS[level];
    const isUnsolvable = mayBeUnsolvable && seed % 2 === 1;
    return shuffleUntil(recipe, seed, (plan) =>
      isUnsolvable ? isTemptingButUnsolvable(plan) : isGoodPuzzle(plan, recipe),
    );
  },
  status,
  hint,
};
