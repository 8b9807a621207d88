import * as v from 'valibot';
import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { routeTo, visitsOf } from '../algorithms/graph-search.ts';
import { movesToGoal, randomLabyrinth, walledRooms, withDoorways } from '../examples/labyrinths.ts';
import { areJoined, wallsOf, type Labyrinth } from '../labyrinth.ts';

/** For each of `WALLS`, whether it has a doorway. */
export type OpenWalls = readonly boolean[];

export interface DiveTask {
  readonly start: string;
  readonly goal: string;
  /** The moves that each search's route must take. */
  readonly flood: number;
  readonly dive: number;
  readonly model: OpenWalls;
}

const WALLED = walledRooms(4, 3);
export const WALLS = wallsOf(WALLED);

export const builtFrom = (
  { start, goal }: Pick<DiveTask, 'start' | 'goal'>,
  open: OpenWalls,
): Labyrinth => ({
  ...withDoorways(
    WALLED,
    WALLS.filter((_, wall) => open[wall]),
  ),
  start,
  goal,
});

const routesIn = (labyrinth: Labyrinth): string[][] =>
  (['flood', 'dive'] as const).map((order) => routeTo(visitsOf(labyrinth, order), labyrinth.goal));

export const foolTheDive: BreakExercise<DiveTask, OpenWalls> = {
  id: 'dungeons-fool-the-dive',
  kind: 'break',
  title: 'Send the dive the long way',
  mistakes: {
    'no-route': 'Left no route to the crown',
    flood: 'Built a shortest route of the wrong length',
    'not-fooled': 'Let the dive take the short way',
    dive: 'Sent the dive round a way of the wrong length',
  },
  build: v.pipe(v.array(v.boolean()), v.length(WALLS.length)),
  generate(seed) {
    const random = createRandom(seed);
    while (true) {
      const labyrinth = randomLabyrinth(random, WALLED, 3);
      const routes = routesIn(labyrinth);
      const [flood, dive] = routes.map((route) => route.length - 1);
      const { start, goal } = labyrinth;
      if (flood < 2 || dive < flood + 4) continue;
      if (
        movesToGoal(
          builtFrom(
            labyrinth,
            WALLS.map(() => true),
          ),
          'dive',
        ) === dive
      )
        continue;
      const isUsed = (pair: readonly string[]): boolean =>
        routes.some((route) =>
          route.some((room, at) => pair.includes(room) && pair.includes(route[at + 1])),
        );
      return {
        start,
        goal,
        flood,
        dive,
        model: WALLS.map((pair) => areJoined(labyrinth, pair) && isUsed(pair)),
      };
    }
  },
  prompt: ({ start, goal, flood, dive }) =>
    `The start is ${start}, and the crown is in ${goal}. Open doorways so that the flood’s route takes ${flood} moves, but the dive’s takes ${dive}. When the dive has a choice of new rooms, it takes the one that comes last in the alphabet.`,
  start: () => WALLS.map(() => false),
  judge(task, open) {
    const [short, long] = routesIn(builtFrom(task, open));
    if (short.length === 0) return wrong('no-route', 'No route leads to the crown yet.');
    const [flood, dive] = [short, long].map(
      (route) => `${route.join(' ')}, which takes ${count(route.length - 1, 'move')}`,
    );
    if (short.length - 1 !== task.flood)
      return wrong('flood', `The flood finds ${flood}. It must take ${task.flood}.`);
    if (long.length === short.length) {
      return wrong(
        'not-fooled',
        `The dive finds ${dive} too. Where the ways part, the long one must begin with the later letter.`,
      );
    }
    return long.length - 1 === task.dive
      ? right(`The flood finds ${flood}. The dive finds ${dive}.`)
      : wrong('dive', `The dive finds ${dive}. It must take ${task.dive}.`);
  },
  modelBuild: ({ model }) => model,
  describe(_task, open) {
    const doorways = WALLS.filter((_, wall) => open[wall]).map((pair) => pair.join('–'));
    return doorways.length > 0 ? `Doorways: ${doorways.join(', ')}.` : 'No doorways.';
  },
  hints: ({ flood, dive }) => [
    `You need two ways to the crown: one of ${flood} moves and one of ${dive}. They may share their first or last rooms.`,
    'Look at the room where the two ways part. The dive takes the later letter: down before right, right before left, and left before up.',
  ],
};
