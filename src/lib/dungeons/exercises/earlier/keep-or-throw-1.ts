import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../../exercise/types.ts';
import { createRandom } from '../../../random.ts';
import { capital, theRoom } from '../../narrate/names.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { shuffleDungeon } from '../../examples/shuffle.ts';
import { keptBy, WHY } from '../shared/kept-by.ts';
import { FREQUENCIES, type Frequency } from '../shared/frequency.ts';

interface Attempts {
  readonly plan: FloorPlan;
  /** From one of the two, the dungeon can be won and also lost. */
  readonly starts: readonly string[];
}

const CHECKERS = ['search', 'walk'] as const;

/** Each start is asked about twice, once for each checker. */
export const startFor = ({ starts }: Attempts, step: number): string =>
  starts[Math.min(starts.length - 1, Math.floor(step / CHECKERS.length))];

export const first: StepExercise<Attempts, Frequency> = {
  id: 'dungeons-keep-or-throw',
  revision: 1,
  kind: 'predict',
  title: 'Keep it or throw it?',
  mistakes: {
    'search-is-sure': 'Thought that the search depends on luck',
    solvable: 'Misjudged whether the dungeon can be won',
    trap: 'Misjudged whether the wanderer can get stuck',
  },
  move: v.picklist(FREQUENCIES),
  generate(seed) {
    const random = createRandom(seed);
    const wanted = random.shuffled(['sometimes', random.pick(['always', 'never'])]);
    while (true) {
      const plan = shuffleDungeon({ rooms: 8, locks: 2, oneWays: 2, loops: 2 }, random.seed());
      const rooms = random.shuffled(plan.rooms.filter((room) => room.locked.length === 0));
      const fates = rooms.map(({ name }) => keptBy(plan, name).walk);
      const places = wanted.map((fate) => fates.findIndex((each) => each === fate));
      if (!places.includes(-1)) return { plan, starts: places.map((place) => rooms[place].name) };
    }
  },
  prompt: ({ starts }) =>
    `The generator has made this dungeon twice, starting once in ${theRoom(starts[0])} and once in ${theRoom(starts[1])}. For each, say how often the search would keep it, and how often the walk would. The walk has all the moves it needs.`,
  question: (attempts, done) =>
    `Starting in ${theRoom(startFor(attempts, done.length))}, how often would the ${CHECKERS[done.length % 2]} keep it?`,
  choices: () => FREQUENCIES,
  judge(attempts, done, move) {
    const kept = keptBy(attempts.plan, startFor(attempts, done.length));
    if (done.length % 2 === 1)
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
  modelMove: ({ plan, starts }, done) =>
    starts
      .flatMap((start) => CHECKERS.map((checker) => keptBy(plan, start)[checker]))
      .at(done.length),
  describe: (_attempts, _done, move) => capital(move),
  hints: (_attempts, done) => [
    done.length % 2 === 0
      ? 'The search keeps a dungeon exactly when some route wins. Try to find one.'
      : 'If the dungeon can be won, try each one-way door too early. Can you still win?',
  ],
};
