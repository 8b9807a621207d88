import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import { few } from '../narrate/phrases.ts';
import javascriptSolution from '../programs/place-sensors/generated/solution.js.ts';
import pythonSolution from '../programs/place-sensors/generated/solution.py.ts';
import javascriptStarter from '../programs/place-sensors/generated/starter.js.ts';
import pythonStarter from '../programs/place-sensors/generated/starter.py.ts';

export interface Garden {
  readonly plants: readonly number[];
  readonly reach: number;
}

export const EXAMPLE: Garden = { plants: [2, 5, 6, 11, 14], reach: 2 };

const FIXED: readonly Garden[] = [
  EXAMPLE,
  { plants: [4], reach: 1 },
  { plants: [1, 7], reach: 3 },
  { plants: [1, 8], reach: 3 },
  { plants: [9, 1, 5, 3], reach: 1 },
  { plants: [0, 10, 2, 12, 9], reach: 2 },
  { plants: [3, 3, 4], reach: 0 },
  // The most crowded place is a bad one.
  { plants: [0, 3, 4, 5, 6, 9], reach: 2 },
  { plants: [1003, 998, 1000, 1009], reach: 3 },
  { plants: [], reach: 2 },
];

export const unwatched = ({ plants, reach }: Garden, sensors: readonly number[]): number[] =>
  plants.filter((plant) => sensors.every((sensor) => Math.abs(sensor - plant) > reach));

const bestSensors = ({ plants, reach }: Garden): number[] =>
  fewestCuts(plants.map((plant) => ({ start: plant - reach, end: plant + reach }))).cuts;

const promptFor = (name: string): string =>
  `Plants grow along a straight path. A sensor can stand at any whole number of metres, and watches every plant that is at most \`reach\` metres away. Write \`${name}(plants, reach)\`. The list \`plants\` holds their places, from 0 up and in any order. Return a list of places for as few sensors as will watch them all. For plants at 2, 5, 6, 11 and 14 and a reach of 2, one best answer is \`[4, 13]\`.`;

const HINTS = [
  'Some sensor has to watch the leftmost plant. Where can it stand, and which of those places is the most useful?',
  'Remember how far along the path the last sensor can see. A plant needs a new sensor only if it is past that.',
  'Each plant is a segment that a sensor must hit. Sort the plants, and put each new sensor at `plant + reach`.',
];

export const placeSensors: CodeExercise<Garden> = {
  id: 'cutting-place-sensors',
  kind: 'code',
  title: 'Watch every plant',
  functionName: 'placeSensors',
  mistakes: {
    'not-places': 'Did not return a list of whole numbers',
    unwatched: 'Left a plant with no sensor in reach',
    'too-many': 'Used more sensors than needed',
  },
  languages: {
    javascript: {
      prompt: promptFor('placeSensors'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('place_sensors'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const randomGarden = (size: number): Garden => ({
      plants: Array.from({ length: size }, () => random.int(0, 30)),
      reach: random.int(1, 4),
    });
    return [...FIXED, ...[4, 5, 6, 7, 8, 9, 10, 12].map(randomGarden)];
  },
  args: ({ plants, reach }) => [plants, reach],
  judge(garden, answer) {
    if (!Array.isArray(answer) || !answer.every(Number.isInteger)) {
      return wrong('not-places', 'The answer must be a list of whole numbers, such as [4, 13].');
    }
    const missed = [...new Set(unwatched(garden, answer))];
    if (missed.length > 0) {
      const plants = missed.length > 1 ? 'plants' : 'plant';
      return wrong('unwatched', `No sensor watches the ${plants} at ${few(missed)}.`);
    }
    const needed = bestSensors(garden).length;
    return answer.length > needed
      ? wrong('too-many', `That is ${count(answer.length, 'sensor')}, where ${needed} would do.`)
      : right(`Every plant is watched, with the fewest sensors: ${needed}.`);
  },
  modelAnswer: bestSensors,
  *shrink({ plants, reach }) {
    for (const index of plants.keys()) {
      yield { plants: plants.filter((_, other) => other !== index), reach };
    }
    const offset = Math.min(...plants);
    if (plants.length > 0 && offset > 0) {
      yield { plants: plants.map((plant) => plant - offset), reach };
    }
  },
  growth: {
    things: 'plants',
    input: (size) => ({
      plants: createRandom(size).shuffled(Array.from({ length: size }, (_, at) => 2 * at)),
      reach: 1,
    }),
  },
};
