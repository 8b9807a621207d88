import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { theRoom } from '../narrate/names.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { explore, hopefulStates } from '../algorithms/state-search.ts';

export interface LostGame {
  readonly plan: FloorPlan;
  readonly route: readonly string[];
  /** Counted from 1. */
  readonly losingMove: number;
  /** Where the player could have gone instead, and still won. */
  readonly better: readonly string[];
  readonly nextDoor: readonly string[];
}

const MOVES = 6;

const ONE_WAYS = 3;
const TRIES_A_DUNGEON = 30;

const exitsOf = ({ rooms }: FloorPlan, room: string): string[] =>
  rooms.find(({ name }) => name === room)?.exits.map(({ to }) => to) ?? [];

/** From an empty room, meeting no lock and no room twice. It may end early. */
function randomRoute(plan: FloorPlan, random: Random): string[] {
  const locks = plan.rooms.filter(({ locked }) => locked.length > 0).map(({ name }) => name);
  const route = [
    random.pick(plan.rooms.filter(({ keys, locked }) => keys.length + locked.length === 0)).name,
  ];
  while (route.length <= MOVES) {
    const onward = exitsOf(plan, route[route.length - 1]).filter(
      (room) => !locks.includes(room) && !route.includes(room),
    );
    if (onward.length === 0) break;
    route.push(random.pick(onward));
  }
  return route;
}

/** The plan with no way straight back from these moves of the route. */
function withOneWays(
  plan: FloorPlan,
  route: readonly string[],
  moves: readonly number[],
): FloorPlan {
  const rooms = plan.rooms.map((room) => ({
    ...room,
    exits: room.exits.filter(
      ({ to }) => !moves.some((move) => route[move] === room.name && route[move - 1] === to),
    ),
  }));
  return { ...plan, rooms };
}

/** One try at a route through three one-way doors, of which the first `harmless` do no harm. */
function tryGame(open: FloorPlan, harmless: number, random: Random): LostGame | undefined {
  const route = randomRoute(open, random);
  if (route.length <= MOVES) return undefined;
  const oneWays = random.shuffled([...route.keys()].slice(1)).slice(0, ONE_WAYS);
  const losingMove = oneWays.sort((a, b) => a - b)[harmless];
  const nextDoor = exitsOf(open, route[losingMove - 1]).sort();
  if (nextDoor.length < 3) return undefined;
  const plan = withOneWays({ ...open, start: route[0] }, route, oneWays);
  // Most tries leave a way back, and this finds that out far sooner than a search of the states.
  const beyond = new Set([route[losingMove]]);
  for (const room of beyond) for (const next of exitsOf(plan, room)) beyond.add(next);
  if (beyond.has(route[losingMove - 1])) return undefined;

  const { states } = explore(prepare(plan));
  const hopeful = hopefulStates(states);
  const path = [states[0]];
  for (const room of route.slice(1))
    path.push(...path[path.length - 1].next.filter(({ adventurer }) => adventurer.room === room));
  if (path.length < route.length || path.findIndex((state) => !hopeful.has(state)) !== losingMove)
    return undefined;
  const better = path[losingMove - 1].next
    .filter((state) => hopeful.has(state))
    .map(({ adventurer }) => adventurer.room);
  return better.length === 1 ? { plan, route, losingMove, better, nextDoor } : undefined;
}

function generate(seed: number): LostGame {
  const random = createRandom(seed);
  const harmless = random.int(0, ONE_WAYS - 1);
  while (true) {
    const open = shuffleDungeon({ rooms: 10, locks: 1, loops: 2 }, random.seed());
    for (let tries = 0; tries < TRIES_A_DUNGEON; tries++) {
      const game = tryGame(open, harmless, random);
      if (game) return game;
    }
  }
}

export const losingMove: StepExercise<LostGame, number | string> = {
  id: 'dungeons-losing-move',
  revision: 2,
  kind: 'predict',
  title: 'Stuck after which move?',
  mistakes: {
    early: 'Blamed a move after which the game could still be won',
    late: 'Blamed a move made when the player was already stuck',
    'no-better': 'Chose another move that is blocked, or also gets stuck',
  },
  move: v.union([wholeNumber(1, MOVES), v.string()]),
  generate,
  prompt: ({ route }) =>
    `This dungeon can be won, but a player went ${route.join(' → ')}, and is now stuck: no route wins. Find the move that got them stuck, and a better one.`,
  question: ({ route, losingMove }, done) =>
    done.length === 0
      ? 'Which move got the player stuck?'
      : `Where could the player have gone from ${theRoom(route[losingMove - 1])} instead?`,
  openQuestion: (_, done) =>
    done.length > 0 ? 'Where could the player have gone instead?' : undefined,
  choices: ({ route, nextDoor }, done) =>
    done.length === 0 ? [...route.keys()].slice(1) : nextDoor,
  judge({ losingMove, better }, done, move) {
    if (done.length > 0) {
      return better.includes(String(move))
        ? right('From there, every lock can still be opened.')
        : wrong(
            'no-better',
            `The player cannot go to ${theRoom(String(move))} from there, or gets stuck that way too.`,
          );
    }
    if (move === losingMove)
      return right('Before that move a win was possible. After it, none is.');
    return Number(move) < losingMove
      ? wrong('early', 'After that move the player could still have won.')
      : wrong('late', 'By then the player was already stuck.');
  },
  modelMove: ({ losingMove, better }, done) => [losingMove, better[0]].at(done.length),
  describe: ({ route }, _done, move) =>
    typeof move === 'number'
      ? `${move}. ${route[move - 1]} → ${route[move]}`
      : `Go to ${theRoom(move)}`,
  hints: (_game, done) =>
    done.length === 0
      ? [
          'A move that can be walked back never gets you stuck. Look at the arrows. But a one-way door is safe if there is another way back, or no need to go back.',
          'After each one-way door, ask whether every missing key and every shut lock can still be reached.',
        ]
      : ['What was left behind? Go there first.'],
};
