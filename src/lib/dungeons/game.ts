import * as v from 'valibot';
import type { GameRules, GameStatus } from '../game.ts';
import { count } from '../words.ts';
import { capital, some, theKey, theRoom } from './names.ts';
import { describeGains } from './narrate/gains.ts';
import { planSchema, type Plan } from './plan/plan.ts';
import { begin, enter, hasWon, isShutIn, locksLeft, move, mustPay, usableExits } from './player.ts';
import type { Player } from './player.ts';
import { prepare, roomOf, type Quest } from './quest.ts';
import { shuffleUntil, type Recipe } from './shuffle.ts';
import { bestPath, explore, hopefulStates } from './state-search.ts';

/** The room to walk into, or null to declare that the dungeon cannot be won. */
export type GameMove = string | null;

export interface Position {
  readonly quest: Quest;
  readonly player: Player;
  readonly before: Player;
  /** The rooms walked through, start first. Bumping into a wall or a lock adds none. */
  readonly trail: readonly string[];
  readonly players: readonly Player[];
}

export function replay(plan: Plan, moves: readonly GameMove[]): Position {
  const quest = prepare(plan);
  const players = [begin(quest)];
  let before = enter(quest);
  for (const room of moves) {
    if (room === null) continue;
    roomOf(quest, room);
    const player = (before = players[players.length - 1]);
    const exits = usableExits(quest, player).filter((exit) => exit.to === room);
    const exit = exits.find((each) => !mustPay(player, each)) ?? exits.at(0);
    if (exit) players.push(move(quest, player, exit));
  }
  const trail = players.map((player) => player.room);
  return { quest, player: players[players.length - 1], before, trail, players };
}

/** The fewest moves to a win: Infinity if there is none, undefined if there are too many states. */
function movesToWin(quest: Quest, player: Player): number | undefined {
  const search = explore(quest, player);
  return bestPath(search)?.at(-1)?.moves ?? (search.complete ? Infinity : undefined);
}

export function describeBump(quest: Quest, player: Player, room: string): string {
  const [here, there] = [theRoom(player.room), theRoom(room)];
  const exit = roomOf(quest, player.room).exits.find(({ to }) => to === room);
  const { locked, exits } = roomOf(quest, room);
  if (isShutIn(quest, player)) return `You are locked in ${here}.`;
  if (room === player.room) return `You are in ${here}. Pick a room next door.`;
  if (!exit) {
    const isOneWay = exits.some(({ to }) => to === player.room);
    return isOneWay
      ? 'That door only opens from the other side.'
      : `No doorway leads from ${here} to ${there}.`;
  }
  if (locked.length > 0 && !player.openRooms.has(room)) {
    return `${capital(there)} is locked. It needs ${some(locked.map(theKey), 'or')}.`;
  }
  const missing = (exit.needs ?? []).filter((key) => !player.keys.has(key)).map(theKey);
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
function openingWords({ rooms, doors }: Quest): string {
  if (doors.length > 0) return 'A small key opens any grey padlock, but only once.';
  const hasOneWay = [...rooms.values()].some(({ name, exits }) =>
    exits.some(({ to }) => !rooms.get(to)?.exits.some((back) => back.to === name)),
  );
  return hasOneWay ? 'An arrow is a door with no way back.' : 'Pick a room next door.';
}

function status(plan: Plan, moves: readonly GameMove[]): GameStatus {
  const { quest, player, before, players } = replay(plan, moves);
  const last = moves.at(-1);
  if (last === null) return judgeClaim(movesToWin(quest, players[0]));
  if (hasWon(quest, player)) {
    const [made, fewest] = [players.length - 1, movesToWin(quest, players[0])];
    const par =
      fewest === made
        ? ' Nobody could do it in fewer.'
        : fewest
          ? ` It can be done in ${fewest}.`
          : '';
    const deed = quest.hasGoal ? 'You reached the crown' : 'Every lock is open';
    return { outcome: 'won', message: `${deed}, after ${count(made, 'move')}.${par}` };
  }
  if (last !== undefined && player === before) {
    return { outcome: 'playing', message: describeBump(quest, player, last) };
  }
  const deeds = describeGains(before, player);
  if (movesToWin(quest, player) === Infinity && movesToWin(quest, players[0]) !== Infinity) {
    const cause = `Going from ${theRoom(before.room)} to ${theRoom(player.room)}`;
    return {
      outcome: 'lost',
      message: `${cause} lost the game: no route wins from here. Undo that move.`,
    };
  }
  const task = quest.hasGoal
    ? 'Reach the crown.'
    : `${count(locksLeft(quest, player), 'lock')} to open.`;
  const where = deeds
    ? `In ${theRoom(player.room)} you ${deeds}.`
    : `You are in ${theRoom(player.room)}.`;
  return {
    outcome: 'playing',
    message: `${where} ${task}${last ? '' : ` ${openingWords(quest)}`}`,
  };
}

function hint(plan: Plan, moves: readonly GameMove[]): string {
  const { quest, player, players } = replay(plan, moves);
  const path = bestPath(explore(quest, player));
  if (!path) {
    return movesToWin(quest, players[0]) === Infinity
      ? 'For each shut door, find its key. Could you ever get to that key, and back?'
      : 'No win is in sight from here. Undo, and try another way.';
  }
  const event = path.find((state) => state.won || describeGains(player, state.player));
  if (!event || path.length < 2) return 'You have won already.';
  const deeds = describeGains(player, event.player) || 'win';
  return `Head for ${theRoom(event.player.room)}, where you can ${deeds}. Start with ${theRoom(path[1].player.room)}.`;
}

const LEAST_MOVES = 8;

/** Long enough to be a puzzle and, where the recipe has traps, possible to lose. */
export function isGoodPuzzle(plan: Plan, { oneWays, tolls }: Recipe): boolean {
  const search = explore(prepare(plan));
  const canLose = hopefulStates(search.states).size < search.states.length;
  return (bestPath(search)?.length ?? 0) > LEAST_MOVES && (canLose || !(oneWays || tolls));
}

/** Unsolvable, but only after a lock or two has given way. */
export function isGoodFraud(plan: Plan): boolean {
  const search = explore(prepare(plan));
  return !bestPath(search) && search.states.some(({ player }) => player.openRooms.size > 1);
}

const LEVELS: readonly (readonly [name: string, recipe: Recipe, mayBeFraud?: boolean])[] = [
  ['1. A house', { rooms: 12, locks: 2 }],
  ['2. Fair or foul?', { rooms: 14, locks: 4 }, true],
  ['3. One-way doors', { rooms: 11, locks: 2, oneWays: 3, loops: 2 }],
  ['4. Small keys', { rooms: 13, locks: 0, tolls: 4 }],
  ['5. Trust nothing', { rooms: 15, locks: 4, oneWays: 3, loops: 3 }, true],
];

export const dungeonGame: GameRules<Plan, GameMove> = {
  levels: LEVELS.map(([name]) => name),
  puzzle: planSchema,
  move: v.nullable(v.string()),
  generate(level, seed) {
    const [, recipe, mayBeFraud] = LEVELS[level];
    const isFraud = mayBeFraud && seed % 2 === 1;
    return shuffleUntil(recipe, seed, (plan) =>
      isFraud ? isGoodFraud(plan) : isGoodPuzzle(plan, recipe),
    );
  },
  status,
  hint,
};
