import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { theRoom } from '../narrate/names.ts';
import { FREQUENCIES, type Frequency } from './shared/frequency.ts';
import { keptBy, WHY } from './shared/kept-by.ts';
import { placesOf } from './shared/places-of.ts';

export interface Attempts {
  readonly plan: FloorPlan;
  readonly starts: readonly string[];
}

/** By how often the walk keeps it. */
const ANSWERS = {
  always: 'Both always keep it',
  sometimes: 'Only the search always does',
  never: 'Neither ever keeps it',
};

export const keepOrThrow: StepExercise<Attempts, Frequency> = {
  id: 'dungeons-keep-or-throw',
  revision: 2,
  kind: 'predict',
  title: 'Keep it or throw it?',
  mistakes: {
    solvable: 'Misjudged whether the dungeon can be won',
    trap: 'Misjudged whether the wanderer can get stuck',
  },
  move: v.picklist(FREQUENCIES),
  generate(seed) {
    const random = createRandom(seed);
    const wanted = [1, 2, 3].map(() => random.pick(FREQUENCIES));
    while (true) {
      const plan = shuffleDungeon({ rooms: 8, locks: 1, oneWays: 3, loops: 2 }, random.seed());
      const rooms = random.shuffled(
        plan.rooms.filter(
          ({ locked, keys, exits }) => locked.length + keys.length === 0 && exits.length > 0,
        ),
      );
      const places = placesOf(
        wanted,
        rooms.map(({ name }) => keptBy(plan, name).walk),
      );
      if (places) return { plan, starts: places.map((place) => rooms[place].name) };
    }
  },
  prompt: ({ starts }) =>
    `A builder has made this dungeon three times, with the start in ${list(starts.map(theRoom))}. For each, say whether the search would keep it, and whether the walk would. The walk has all the moves that it needs.`,
  question: ({ starts }, done) =>
    `The start is ${theRoom(starts[done.length])}. Which checkers keep the dungeon?`,
  choices: () => FREQUENCIES,
  judge({ plan, starts }, done, move) {
    const { walk } = keptBy(plan, starts[done.length]);
    if (move === walk) return right(WHY[walk]);
    return wrong([move, walk].includes('never') ? 'solvable' : 'trap', WHY[walk]);
  },
  modelMove: ({ plan, starts }, done) =>
    done.length < starts.length ? keptBy(plan, starts[done.length]).walk : undefined,
  describe: (_attempts, _done, move) => ANSWERS[move],
  hints: () => [
    'The search keeps a dungeon exactly when some route wins. Try to find one.',
    'If the dungeon can be won, try each one-way door too early. If you can get stuck, so can the wanderer.',
  ],
};
