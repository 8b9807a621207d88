import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count, quote } from '../../words.ts';
import { routeTo, visitsOf } from '../algorithms/graph-search.ts';
import { FIRST_LABYRINTH, randomLabyrinth, walledRooms } from '../examples/labyrinths.ts';
import { adjacencyLists, exitsOf, type Labyrinth } from '../labyrinth.ts';
import javascriptSolution from '../programs/write-the-route/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-route/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-route/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-route/generated/starter.py.ts';

const shortestRoute = (labyrinth: Labyrinth): string[] =>
  routeTo(visitsOf(labyrinth, 'flood'), labyrinth.goal);

export const isRoute = (answer: unknown): answer is string[] =>
  Array.isArray(answer) && answer.every((room) => typeof room === 'string');

/** Every third one has some exits taken out, which leaves one-way doors and rooms out of reach. */
function makeCase(number: number, seed: number): Labyrinth {
  const random = createRandom(seed);
  const labyrinth = randomLabyrinth(random, walledRooms(3 + (number % 2), 3), 2 + (number % 2));
  const isKept = (): boolean => number % 3 > 0 || random.float() < 0.75;
  const rooms = labyrinth.rooms.map((room) => ({
    ...room,
    exits: random.shuffled(room.exits).filter(isKept),
  }));
  return { ...labyrinth, rooms };
}

/** A passage two rooms wide, with the crown at its far end. */
function longPassage(size: number): Labyrinth {
  const rooms = Array.from({ length: size }, (_, number) => ({
    name: `r${number}`,
    exits: [number - 2, number ^ 1, number + 2]
      .filter((to) => to >= 0 && to < size)
      .map((to) => `r${to}`),
    at: [number >> 1, number % 2] as const,
  }));
  return { start: 'r0', goal: `r${size - 1}`, rooms };
}

const LONG_PASSAGE = 52;

const PROMPT =
  '`exits[room]` is the list of rooms that `room` leads to. Return a route from `start` to `crown` with the fewest moves, as a list of rooms with both ends in it, such as `["F", "A", "B"]`. Return an empty list if there is no route. Some doors are one-way.';

const HINTS = [
  'When a room joins the queue, note the room that it was found from: that is its parent. A room that already has a parent must not join again.',
  'When the queue is finished, begin at the crown. Add each room to the route and go to its parent, until you have added the start.',
  'That route is backwards, so turn it round. If the crown never got a parent, and is not the start, there is no route.',
];

export const writeTheRoute: CodeExercise<Labyrinth> = {
  id: 'dungeons-write-the-route',
  kind: 'code',
  title: 'Write the shortest route',
  mistakes: {
    shape: 'Did not return a list of rooms',
    missed: 'Returned no route where there is one',
    ends: 'Left out an end, or returned the route backwards',
    wall: 'Went through a wall, often by returning the order of the visits',
    'too-long': 'Returned a route with more moves than needed',
    'too-slow': 'Tried every route',
  },
  functionName: 'shortestRoute',
  languages: {
    javascript: {
      prompt: PROMPT,
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: { prompt: PROMPT, starter: pythonStarter, solution: pythonSolution, hints: HINTS },
  },
  cases: (seed) => [
    FIRST_LABYRINTH,
    walledRooms(1, 1),
    walledRooms(2, 1),
    ...Array.from({ length: 30 }, (_, number) =>
      makeCase(number, number < 22 ? number : seed + number),
    ),
    longPassage(LONG_PASSAGE),
  ],
  tooSlow: ({ rooms }) =>
    rooms.length === LONG_PASSAGE
      ? `Your program is right on the small dungeons, but too slow on this one. Its ${LONG_PASSAGE} rooms have millions of routes, so do not try them all: visit each room once.`
      : undefined,
  growth: { things: 'rooms', input: longPassage },
  args: (labyrinth) => [adjacencyLists(labyrinth), labyrinth.start, labyrinth.goal],
  judge(labyrinth, route) {
    if (!isRoute(route))
      return wrong('shape', 'Return a list of rooms. It is empty if there is no route.');
    const { start, goal } = labyrinth;
    const fewest = shortestRoute(labyrinth).length - 1;
    if (route.length === 0) {
      return fewest < 0
        ? right('No route leads to the crown.')
        : wrong('missed', `The crown can be reached, in ${count(fewest, 'move')}.`);
    }
    if (fewest < 0)
      return wrong('wall', 'No route leads to the crown here, so return an empty list.');
    if (route[0] === goal && route.at(-1) === start && start !== goal)
      return wrong('ends', 'Your route is backwards. Turn it round.');
    if (route[0] !== start || route.at(-1) !== goal)
      return wrong(
        'ends',
        `The route must begin with ${quote(start)} and end with ${quote(goal)}.`,
      );
    const gap = route.findIndex(
      (room, at) => at > 0 && !exitsOf(labyrinth, route[at - 1]).includes(room),
    );
    if (gap > 0)
      return wrong('wall', `No exit leads from ${quote(route[gap - 1])} to ${quote(route[gap])}.`);
    return route.length - 1 > fewest
      ? wrong(
          'too-long',
          `Your route takes ${count(route.length - 1, 'move')}, but it can be done in ${fewest}.`,
        )
      : right('No route has fewer moves.');
  },
  modelAnswer: shortestRoute,
  async wentWrong(labyrinth, reader, source) {
    const { routeWentWrong } = await import('../follow/route-went-wrong.ts');
    return routeWentWrong(labyrinth, reader, source);
  },
  *shrink(labyrinth) {
    const { start, goal, rooms } = labyrinth;
    for (const { name } of rooms) {
      if (name === start || name === goal) continue;
      const others = rooms.filter((room) => room.name !== name);
      yield {
        start,
        goal,
        rooms: others.map((room) => ({ ...room, exits: room.exits.filter((to) => to !== name) })),
      };
    }
  },
};
