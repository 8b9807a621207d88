import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { quote } from '../../words.ts';
import { FIRST_FLOOR, randomFloor } from '../examples/floors.ts';
import {
  BARE,
  cheapestOn,
  MOST_COLUMNS,
  MOST_ROWS,
  namedExits,
  passagesOf,
  ROCK,
  roomName,
  roomNames,
  type PaintedFloor,
} from '../painted-floor.ts';
import javascriptSolution from '../programs/write-the-costs/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-costs/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-costs/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-costs/generated/starter.py.ts';

const PAINTS = [ROCK, 1, 1, 1, 2, 3, 3, 5, 5, 7, 9, 9];

/** An answer's number for each room, where it has one. */
export function costsIn(floor: PaintedFloor, answer: unknown): (number | undefined)[] {
  return roomNames(floor).map((name) => {
    const cost: unknown = Object(answer)[name];
    return typeof cost === 'number' ? cost : undefined;
  });
}

/** The floor without its last columns and rows. */
function cropped(floor: PaintedFloor, columns: number, rows: number): PaintedFloor {
  const size = { columns, rows };
  const idsOf = (of: typeof size): string[] =>
    passagesOf(of).map((ends) => ends.map((room) => roomName(of, room)).join());
  const before = idsOf(floor);
  const [start, goal] = [floor.start, floor.goal].map((room) =>
    Math.max(0, roomNames(size).indexOf(roomName(floor, room))),
  );
  return { ...size, start, goal, paint: idsOf(size).map((id) => floor.paint[before.indexOf(id)]) };
}

const promptFor = (table: string): string =>
  `\`exits[room]\` lists the passages out of a room. Each is a pair, such as \`["B2", 5]\`: where it leads, and its cost. Return ${table} that gives, for every room, the cost of the cheapest route from \`start\`. Every room can be reached, and every cost is at least 1.`;

const HINTS = [
  'Take the waiting room with the smallest cost, not the oldest one. It is enough to look through the whole list each time.',
  'For each of its passages, the offer is the room’s cost plus the passage’s cost. A room that gets its first offer starts to wait.',
  'A waiting room may get a better offer later. Keep the smaller one.',
];

export const writeTheCosts: CodeExercise<PaintedFloor> = {
  id: 'dungeons-write-the-costs',
  kind: 'code',
  title: 'Write Dijkstra’s algorithm',
  mistakes: {
    shape: 'Did not return a cost for each room’s name',
    missed: 'Left a room out',
    'too-dear': 'Missed a cheaper route, often by keeping a first offer or taking the oldest room',
    'too-cheap': 'Gave a cost that no route has, often by not adding up the whole route',
    'too-slow': 'Tried every route',
  },
  functionName: 'cheapestCosts',
  languages: {
    javascript: {
      prompt: promptFor('an object'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('a dict'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases: (seed) => [
    ...Array.from({ length: 24 }, (_, number) =>
      randomFloor(createRandom(number < 18 ? number : seed + number), 3 + (number % 2), 3, PAINTS),
    ),
    cropped(FIRST_FLOOR, 1, 1),
    randomFloor(createRandom(1), MOST_COLUMNS, MOST_ROWS, PAINTS.slice(1)),
  ],
  tooSlow: ({ columns }) =>
    columns === MOST_COLUMNS
      ? 'Your program is right on the small floors, but too slow on this one. It has millions of routes, so do not try them all: settle each room once.'
      : undefined,
  args: (floor) => [namedExits(floor), roomName(floor, floor.start)],
  judge(floor, answer) {
    if (typeof answer !== 'object' || answer === null || Array.isArray(answer)) {
      return wrong('shape', 'Return the costs, each under the name of its room.');
    }
    const names = roomNames(floor);
    const stranger = Object.keys(answer).find((name) => !names.includes(name));
    if (stranger !== undefined)
      return wrong('shape', `There is no room called ${quote(stranger)}.`);
    const [given, { costs }] = [costsIn(floor, answer), cheapestOn(floor)];
    for (const room of [...names.keys()].sort((a, b) => costs[a] - costs[b])) {
      const [name, cost, least] = [names[room], given[room], costs[room]];
      if (cost === undefined)
        return wrong('missed', `You give no cost for ${name}. It costs ${least}.`);
      if (cost > least)
        return wrong(
          'too-dear',
          `You give ${cost} for ${name}, but a route to it costs only ${least}.`,
        );
      if (cost < least)
        return wrong(
          'too-cheap',
          `You give ${cost} for ${name}, but no route to it costs less than ${least}.`,
        );
    }
    return right('Every cost is the cheapest.');
  },
  modelAnswer: (floor) =>
    Object.fromEntries(cheapestOn(floor).costs.map((cost, room) => [roomName(floor, room), cost])),
  async wentWrong(floor, reader, source) {
    const { costsWentWrong } = await import('../follow/costs.ts');
    return costsWentWrong(floor, reader, source);
  },
  *shrink(floor) {
    const { columns, rows, paint } = floor;
    const repainted = (to: number): PaintedFloor[] =>
      paint.flatMap((cost, at) =>
        cost > to
          ? { ...floor, paint: paint.map((each, other) => (other === at ? to : each)) }
          : [],
      );
    const smaller = [
      ...(columns > 1 ? [cropped(floor, columns - 1, rows)] : []),
      ...(rows > 1 ? [cropped(floor, columns, rows - 1)] : []),
      ...repainted(ROCK),
      ...repainted(BARE),
    ];
    yield* smaller.filter((each) => !cheapestOn(each).costs.includes(Infinity));
  },
};
