import * as v from 'valibot';
import type { GameRules } from '../game.ts';
import { InputError } from '../input-error.ts';
import { createRandom } from '../random.ts';
import { count } from '../words.ts';
import { visitsOf, type Arrival, type Visits } from './algorithms/graph-search.ts';
import { movesToGoal, randomLabyrinth, walledRooms } from './examples/labyrinths.ts';
import { exitsOf, labyrinthSchema, type Labyrinth } from './labyrinth.ts';

export interface LitRooms {
  readonly lit: Visits;
  /** The rooms that can be lit next, each by the best way that the lit rooms offer. */
  readonly offered: Visits;
}

export function lightRooms(labyrinth: Labyrinth, moves: readonly string[]): LitRooms {
  const lit = new Map<string, Arrival>();
  const offered = new Map<string, Arrival>([
    [labyrinth.start, { room: labyrinth.start, moves: 0 }],
  ]);
  for (const room of [labyrinth.start, ...moves]) {
    const arrival = offered.get(room);
    if (!arrival || lit.has(labyrinth.goal))
      throw new InputError('This game lights a room that it cannot reach.');
    offered.delete(room);
    lit.set(room, arrival);
    for (const next of exitsOf(labyrinth, room)) {
      if (lit.has(next) || (offered.get(next)?.moves ?? Infinity) <= arrival.moves + 1) continue;
      offered.set(next, { room: next, parent: room, moves: arrival.moves + 1 });
    }
  }
  return { lit, offered };
}

/** Plays on by always lighting the room with the lowest rank. */
function playOn(
  labyrinth: Labyrinth,
  played: readonly string[],
  rank: (arrival: Arrival) => number,
): { moves: string[]; wins: boolean } {
  for (const moves = [...played]; ;) {
    const { lit, offered } = lightRooms(labyrinth, moves);
    const crown = lit.get(labyrinth.goal);
    if (crown || offered.size === 0)
      return { moves, wins: crown?.moves === movesToGoal(labyrinth, 'flood') };
    moves.push([...offered.values()].sort((a, b) => rank(a) - rank(b))[0].room);
  }
}

/** True if going straight for the crown loses, whichever way a tie is broken. */
export function punishesHaste(labyrinth: Labyrinth): boolean {
  const cells = new Map(labyrinth.rooms.map(({ name, at }) => [name, at]));
  const [x, y] = cells.get(labyrinth.goal) ?? [0, 0];
  return [0.99, 1.01].every((stretch) => {
    const gap = ({ room }: Arrival): number => {
      const [column, row] = cells.get(room) ?? [0, 0];
      return Math.abs(column - x) * stretch + Math.abs(row - y);
    };
    return !playOn(labyrinth, [], gap).wins;
  });
}

const LEVELS = [
  { name: '20 rooms', columns: 5, rows: 4, loops: 4 },
  { name: '25 rooms', columns: 5, rows: 5, loops: 5 },
];

export const darkGame: GameRules<Labyrinth, string> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: labyrinthSchema,
  move: v.string(),
  generate(level, seed) {
    const { columns, rows, loops } = LEVELS[level];
    const random = createRandom(seed);
    // Haste must not always lose, or the winning rule would be to walk away from the crown.
    const isTricky = random.float() < 0.75;
    while (true) {
      const labyrinth = randomLabyrinth(random, walledRooms(columns, rows), loops);
      if (movesToGoal(labyrinth, 'flood') > 4 && (!isTricky || punishesHaste(labyrinth)))
        return labyrinth;
    }
  },
  status(labyrinth, moves) {
    const { lit, offered } = lightRooms(labyrinth, moves);
    const found = lit.get(labyrinth.goal)?.moves;
    if (found === undefined) {
      if (offered.size === 0) return { outcome: 'lost', message: 'No route leads to the crown.' };
      const latest = lit.get(moves[moves.length - 1]);
      const message = latest
        ? `Your thread reaches room ${latest.room} in ${count(latest.moves, 'move')}. Which dashed room will you light next?`
        : 'Pick a dashed room to light it. Reach the crown with the shortest thread that is possible.';
      return { outcome: 'playing', message };
    }
    const fewest = movesToGoal(labyrinth, 'flood');
    return found === fewest
      ? {
          outcome: 'won',
          message: `${count(found, 'move')} to the crown, and no route is shorter. Were you sure, or lucky?`,
        }
      : {
          outcome: 'lost',
          message: `Your thread takes ${found} moves. The lights come on, and the dotted route takes only ${fewest}.`,
        };
  },
  hint(labyrinth, played) {
    const { moves, wins } = playOn(labyrinth, played, (arrival) => arrival.moves);
    if (wins && moves.length > played.length) {
      return `Try room ${moves[played.length]}. No dashed room has a smaller number, so no short cut to it can be hiding in the dark.`;
    }
    const fewest = visitsOf(labyrinth, 'flood');
    const early = [...lightRooms(labyrinth, played).lit.values()].find(
      ({ room, moves: length }) => length !== fewest.get(room)?.moves,
    );
    return early
      ? `You lit room ${early.room} too soon: there is a shorter way to it. Undo until it is not lit.`
      : 'Try a new puzzle.';
  },
};
