import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { capital, theRoom } from '../names.ts';
import type { Plan } from '../plan/plan.ts';
import { prepare } from '../quest.ts';
import { shuffleUntil } from '../shuffle.ts';
import { explore, hopefulStates } from '../state-search.ts';
import { FREQUENCIES, type Frequency } from './frequency.ts';

const CHECKERS = ['search', 'walk'] as const;

/** The budget is ample for so few rooms, so only a trap makes the walk fail a good dungeon. */
function keptBy(plan: Plan): Record<(typeof CHECKERS)[number], Frequency> {
  const { states } = explore(prepare(plan));
  const { size } = hopefulStates(states);
  if (size === 0) return { search: 'never', walk: 'never' };
  return { search: 'always', walk: size < states.length ? 'sometimes' : 'always' };
}

const WHY = {
  never: 'This dungeon cannot be won, and neither checker ever says yes wrongly.',
  sometimes:
    'This dungeon can be won, but a one-way door can lose it. The search sees past that; the wanderer may fall in.',
  always: 'This dungeon can be won, and no move loses it, so the wanderer gets there too.',
};

export const keepOrThrow: StepExercise<Plan, Frequency> = {
  id: 'dungeons-keep-or-throw',
  kind: 'predict',
  title: 'Keep it or throw it?',
  mistakes: {
    'search-is-sure': 'Thought that the search depends on luck',
    solvable: 'Misjudged whether the dungeon can be won',
    trap: 'Misjudged whether the wanderer can get stuck',
  },
  move: v.picklist(FREQUENCIES),
  generate(seed) {
    const wanted = createRandom(seed).pick(FREQUENCIES);
    const recipe = { rooms: 8, locks: 2, oneWays: 2, loops: 2 };
    return shuffleUntil(
      recipe,
      seed,
      (plan) => keptBy(plan).walk === wanted && explore(prepare(plan)).states.length > 9,
    );
  },
  prompt: (plan) =>
    `The generator has made this dungeon, which starts in ${theRoom(plan.start)}. Say how often the search would keep it, and how often the walk would. The walk has all the moves it needs.`,
  question: (_plan, done) => `How often would the ${CHECKERS[done.length]} keep it?`,
  choices: () => FREQUENCIES,
  judge(plan, done, move) {
    const kept = keptBy(plan);
    if (done.length > 0)
      return move === kept.walk ? right(WHY[kept.walk]) : wrong('trap', WHY[kept.walk]);
    if (move === 'sometimes')
      return wrong(
        'search-is-sure',
        'The search rolls no dice: it gives the same answer every time.',
      );
    const news =
      kept.search === 'never'
        ? 'No route opens both locks.'
        : 'There is a route that opens both locks.';
    return move === kept.search ? right(news) : wrong('solvable', news);
  },
  modelMove: (plan, done) => CHECKERS.map((checker) => keptBy(plan)[checker]).at(done.length),
  describe: (_plan, _done, move) => capital(move),
  hints: (_plan, done) => [
    done.length === 0
      ? 'The search keeps a dungeon exactly when some route wins. Try to find one.'
      : 'If the dungeon can be won, try each one-way door too early. Can you still win?',
  ],
};
