import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { capital, theRoom } from '../narrate/names.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare, roomOf } from '../prepared-dungeon.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { explore, hopefulStates, type State } from '../algorithms/state-search.ts';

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

/** A player who does not turn back unless there is no other way. */
function stroll(first: State, random: Random): State[] {
  const path = [first];
  for (let here = first; path.length <= MOVES && here.next.length > 0; path.push(here)) {
    const onward = here.next.filter(
      ({ adventurer }) => adventurer.room !== path.at(-2)?.adventurer.room,
    );
    here = random.pick(onward.length > 0 ? onward : here.next);
  }
  return path;
}

function generate(seed: number): LostGame {
  const random = createRandom(seed);
  const earliest = random.int(1, 3);
  while (true) {
    const plan = shuffleDungeon({ rooms: 9, locks: 2, oneWays: 3, loops: 3 }, random.seed());
    const prepared = prepare(plan);
    const { states } = explore(prepared);
    const hopeful = hopefulStates(states);
    const path = stroll(states[0], random);
    const losingMove = path.findIndex((state) => !hopeful.has(state));
    if (losingMove < earliest || path.length <= MOVES) continue;
    const { exits } = roomOf(prepared, path[losingMove - 1].adventurer.room);
    if (exits.length < 3) continue;
    const better = path[losingMove - 1].next.filter((state) => hopeful.has(state));
    const roomsOf = (some: State[]): string[] => some.map(({ adventurer }) => adventurer.room);
    return {
      plan,
      route: roomsOf(path),
      losingMove,
      better: roomsOf(better),
      nextDoor: exits.map(({ to }) => to).sort(),
    };
  }
}

export const losingMove: StepExercise<LostGame, number | string> = {
  id: 'dungeons-losing-move',
  kind: 'predict',
  title: 'Stuck after which move?',
  mistakes: {
    early: 'Blamed a move after which the game could still be won',
    late: 'Blamed a move made when the player was already stuck',
    'no-better': 'Chose another move that does not save the game',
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
            `${capital(theRoom(String(move)))} is still locked, or gets the player stuck as well.`,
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
          'A move that can be walked back never gets you stuck. Look at the arrows.',
          'After each one-way door, ask whether every missing key and every shut lock can still be reached.',
        ]
      : ['What was left behind? Go there first.'],
};
