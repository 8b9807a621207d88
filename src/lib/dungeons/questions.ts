import * as v from 'valibot';
import { askable, asking, at, need, needAtMost } from '../exercise/askable.ts';
import { right, wrong, type StepExercise } from '../exercise/types.ts';
import { checked, wholeNumber } from '../schema.ts';
import { finish } from '../trace.ts';
import { isFloodExact } from './algorithms/flood-is-exact.ts';
import { floodFill } from './algorithms/flood.ts';
import { explore, hopefulStates, type State } from './algorithms/state-search.ts';
import { walkDungeon } from './algorithms/walk-dungeon.ts';
import { keyNames } from './dungeon.ts';
import { beTheFlood } from './exercises/be-the-flood.ts';
import { losingMove, type LostGame } from './exercises/losing-move.ts';
import { outcomeFrom } from './exercises/shared/outcome-from.ts';
import { walkOutcome } from './exercises/walk-outcome.ts';
import { whichLocks } from './exercises/which-locks.ts';
import { countExits, planSchema, type FloorPlan } from './floor-plan.ts';
import { theRoom } from './narrate/names.ts';
import { prepare } from './prepared-dungeon.ts';
import { routeAskables } from './route-questions.ts';

const MOST_ROOMS = 20;
const MOST_EXITS = 80;
const MOST_KEYS = 12;
const MOST_CELLS_ACROSS = 12;
const LONGEST_ROUTE = 12;
const MOVES_AFTER_LOSING = 2;
const WALKS_TRIED = 40;

function fitting(plan: FloorPlan): FloorPlan {
  const { rooms, start } = plan;
  need(rooms.length > 1, 'A question needs at least 2 rooms.');
  needAtMost(MOST_ROOMS, rooms.length, 'rooms');
  needAtMost(MOST_EXITS, countExits(plan), 'exits');
  needAtMost(MOST_KEYS, keyNames(rooms).length, 'keys');
  for (const axis of [0, 1]) {
    const cells = rooms.map((room) => room.at[axis]);
    const across = Math.max(...cells) - Math.min(...cells) + 1;
    needAtMost(MOST_CELLS_ACROSS, across, 'cells from side to side');
  }
  const isLockedIn = rooms.some(({ name, locked }) => name === start && locked.length > 0);
  need(!isLockedIn, 'A question needs a start that is not locked.');
  return plan;
}

const hasPlainDoors = ({ rooms }: FloorPlan): boolean =>
  rooms.every(({ exits }) =>
    exits.every((exit) => !exit.needs?.length && !exit.spends && !exit.blocked),
  );

function statesOf(plan: FloorPlan): readonly State[] {
  const { states, complete } = explore(prepare(plan));
  need(complete, 'This dungeon has too many states for a question. Use fewer keys.');
  return states;
}

/** The exercise's own reasons hold where each lock has one key, and the flood fill is exact. */
function anyLocks(plan: FloorPlan): Partial<StepExercise<FloorPlan, boolean>> {
  const locks = plan.rooms.filter(({ locked }) => locked.length > 0);
  const hasOneKey = ({ locked }: (typeof locks)[number]): boolean =>
    locked.length === 1 && plan.rooms.filter(({ keys }) => keys.includes(locked[0])).length === 1;
  const endless = { ...plan, rooms: plan.rooms.map((room) => ({ ...room, goal: false })) };
  const hints = (): string[] => [
    'Begin with the rooms that you can reach without opening anything. Which keys are in them?',
    'Check that you can get from the key to the door, and not only to each of them.',
  ];
  const isUsual = hasPlainDoors(plan) && isFloodExact(prepare(plan)) && locks.every(hasOneKey);
  if (isUsual && !prepare(plan).hasGoal) return { hints };

  const opened = new Set(statesOf(endless).flatMap(({ adventurer }) => [...adventurer.openRooms]));
  const modelMove = (_: FloorPlan, done: readonly boolean[]): boolean | undefined =>
    done.length < locks.length ? opened.has(locks[done.length].name) : undefined;
  return {
    modelMove,
    judge(_, done, move) {
      const room = theRoom(locks[done.length].name);
      const opens = modelMove(plan, done);
      const why = opens
        ? `Some route reaches the door of ${room} with a key that fits.`
        : `No route reaches the door of ${room} with a key that fits.`;
      return move === opens ? right(why) : wrong(move ? 'hopeful' : 'hasty', why);
    },
    hints,
  };
}

/** A shortest route that throws the game away. It goes on a little, or the last move would always be the answer. */
function lostGameIn(plan: FloorPlan): LostGame {
  const states = statesOf(plan);
  const hopeful = hopefulStates(states);
  need(hopeful.has(states[0]), 'This question needs a dungeon that can be won.');
  const roomOf = ({ adventurer }: State): string => adventurer.room;
  const betterFrom = ({ next }: State): string[] =>
    next.filter((state) => hopeful.has(state)).map(roomOf);
  const lost = states.find(
    (state) =>
      state.from && hopeful.has(state.from) && !betterFrom(state.from).includes(roomOf(state)),
  );
  need(lost?.from, 'Nobody can get stuck in this dungeon.');

  const path: State[] = [];
  for (let state: State | undefined = lost; state; state = state.from) path.unshift(state);
  for (let extra = 0; extra < MOVES_AFTER_LOSING; extra++) {
    const { next } = path[path.length - 1];
    path.push(...[next.find((state) => !path.includes(state)) ?? next.at(0) ?? []].flat());
  }
  needAtMost(LONGEST_ROUTE, path.length - 1, 'moves in its route');
  const exits = prepare(plan).rooms.get(roomOf(lost.from))?.exits ?? [];
  return {
    plan,
    route: path.map(roomOf),
    losingMove: lost.moves,
    better: betterFrom(lost.from),
    nextDoor: [...new Set(exits.map(({ to }) => to))].sort(),
  };
}

function wandererPlan(state: unknown): FloorPlan {
  const shape = v.object({ plan: planSchema, start: v.string() });
  const { plan, start } = checked(shape, at('input')(state), 'This link');
  need(prepare(plan).rooms.has(start), 'A question needs a start that is one of the rooms.');
  return { ...plan, start };
}

const plan = askable<FloorPlan>({
  schema: planSchema,
  figures: {
    'dungeons-circle': at(),
    'dungeons-copies': at('input', 'plan'),
    'dungeons-editor': at(),
    'dungeons-flood-fill': at('input'),
    'dungeons-fork': at('input'),
    'dungeons-game': at('puzzle'),
    'dungeons-keep': at('puzzle'),
    'dungeons-many-walks': at('plan'),
    'dungeons-race': at('input', 'plan'),
    'dungeons-route-or-reason': at(),
    'dungeons-state-search': at('input'),
    'dungeons-toll-house': at(),
    'dungeons-wanderer': wandererPlan,
  },
  questions: [
    asking(
      beTheFlood,
      (plan) => {
        need(
          hasPlainDoors(fitting(plan)),
          'This question allows locked rooms, but no exit that is blocked, needs a key or spends one.',
        );
        need(finish(floodFill(prepare(plan))).reached.length > 1, 'The start leads to no room.');
        return plan;
      },
      (plan) => ({
        judge(_, done, room) {
          const verdict = beTheFlood.judge(plan, done, room);
          if (room !== null || !verdict.right) return verdict;
          const { solved } = finish(floodFill(prepare(plan)));
          return right(`The queue is empty, and the flood fill says ${solved ? 'yes' : 'no'}.`);
        },
      }),
    ),
    asking(
      whichLocks,
      (plan) => {
        need(prepare(fitting(plan)).lockedRooms.length > 0, 'This dungeon has no locked room.');
        return plan;
      },
      anyLocks,
    ),
    asking(
      losingMove,
      (plan) => lostGameIn(fitting(plan)),
      () => ({
        move: v.union([wholeNumber(1, LONGEST_ROUTE), v.string()]),
        judge(game, done, move) {
          const verdict = losingMove.judge(game, done, move);
          return done.length > 0 && verdict.right
            ? right('From there, the dungeon can still be won.')
            : verdict;
        },
        hints: (game, done) =>
          done.length > 0
            ? losingMove.hints(game, done)
            : [
                'A move that can be undone never gets you stuck. Look for a one-way door, or a key that is spent.',
              ],
      }),
    ),
    asking(
      walkOutcome,
      (plan) => {
        const usual = outcomeFrom(fitting(plan), plan.start);
        const isSure = Array.from({ length: WALKS_TRIED }).every(
          (_, seed) => walkDungeon(plan, { seed }).outcome === usual,
        );
        need(
          isSure && isFloodExact(prepare(plan)),
          'This question needs a dungeon with keys, in which the wanderer’s answer does not depend on luck.',
        );
        return { plan, starts: [plan.start], reports: [] };
      },
      () => ({ prompt: () => 'Say what a wanderer will answer in this dungeon.' }),
    ),
  ],
});

export const askables = [plan, ...routeAskables];
