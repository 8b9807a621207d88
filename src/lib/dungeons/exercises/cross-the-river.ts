import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { bestCrossing, FIRST_RIVER, type Stones } from '../elsewhere/river.ts';
import javascriptSolution from '../programs/cross-the-river/generated/solution.js.ts';
import pythonSolution from '../programs/cross-the-river/generated/solution.py.ts';
import javascriptStarter from '../programs/cross-the-river/generated/starter.js.ts';
import pythonStarter from '../programs/cross-the-river/generated/starter.py.ts';

export const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'number');

function randomRiver(seed: number): Stones {
  const random = createRandom(seed);
  const stones = [0, 1];
  for (let left = random.int(4, 11); left > 0; left--)
    stones.push(stones[stones.length - 1] + random.pick([1, 1, 2, 2, 3]));
  return stones;
}

const FIXED: readonly Stones[] = [
  [0, 1, 3, 5, 6, 8],
  FIRST_RIVER,
  [0, 1],
  [0, 2],
  // The frog must slow down, and speed up again.
  [0, 1, 3, 4, 6, 7],
  [0, 1, 3, 6, 8, 10, 12],
  // Only the fastest frog can make the last jump.
  [0, 1, 2, 3, 4, 5, 6, 8, 10, 15],
  ...Array.from({ length: 12 }, (_, seed) => randomRiver(seed)),
  // Millions of routes, and none gets across.
  [...Array(36).keys(), 50],
];

const PROMPT = `A frog must cross a river. \`stones\` lists how far each stone is from the first, in order, starting with 0. The frog starts at 0, and only jumps forwards. Its first jump has length 1. Each later jump is as long as the one before, or 1 longer, or 1 shorter, and must land on a stone. Return a route to the last stone with the fewest jumps, or an empty list if there is none. For \`[0, 1, 3, 5, 6, 8]\`, one answer is \`[0, 1, 3, 5, 8]\`. There can be 40 stones, and then there are too many routes to try them all.`;

const HINTS = [
  'Two frogs sit on the same stone. Can one of them have jumps that the other has not?',
  'Extend all the routes of 1 jump, then all those of 2 jumps, and so on. Skip a route if an earlier one ended in just the same way.',
  'This is breadth-first search. A state is a stone and the length of the last jump. Keep a queue of routes, and a set of the states seen.',
];

export const crossTheRiver: CodeExercise<Stones> = {
  id: 'dungeons-cross-the-river',
  kind: 'code',
  title: 'Get the frog across',
  mistakes: {
    shape: 'Did not return a list of numbers',
    jump: 'Returned a route that breaks the rules',
    missed: 'Missed a route, often by visiting each stone only once',
    'too-long': 'Returned a route with more jumps than needed',
  },
  functionName: 'crossRiver',
  languages: {
    javascript: {
      prompt: PROMPT,
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: PROMPT,
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases: (seed) => [...FIXED, ...Array.from({ length: 8 }, (_, at) => randomRiver(seed + at))],
  args: (stones) => [stones],
  judge(stones, route) {
    if (!isNumbers(route))
      return wrong('shape', 'Return a list of numbers. It is empty if there is no route.');
    const best = bestCrossing(stones);
    if (route.length === 0) {
      return best.length === 0
        ? right('No route gets across.')
        : wrong('missed', `The frog can get across, in ${count(best.length - 1, 'jump')}.`);
    }
    if (route[0] !== 0) return wrong('jump', 'A route must begin with 0.');
    for (let at = 1, last = 0; at < route.length; at++) {
      const jump = route[at] - route[at - 1];
      if (!stones.includes(route[at])) return wrong('jump', `There is no stone at ${route[at]}.`);
      if (jump < 1) return wrong('jump', `From ${route[at - 1]}, the frog must jump forwards.`);
      if (Math.abs(jump - last) > 1) {
        return wrong(
          'jump',
          at === 1
            ? 'The first jump must have length 1.'
            : `The jump to ${route[at]} has length ${jump}, but the one before has length ${last}.`,
        );
      }
      last = jump;
    }
    if (route.at(-1) !== stones.at(-1)) return wrong('jump', 'A route must end on the last stone.');
    return route.length > best.length
      ? wrong(
          'too-long',
          `That takes ${route.length - 1} jumps, and ${best.length - 1} are enough.`,
        )
      : right('No route has fewer jumps.');
  },
  modelAnswer: bestCrossing,
  *shrink(stones) {
    if (stones.length <= 2) return;
    for (let at = stones.length - 1; at > 0; at--) yield stones.filter((_, other) => other !== at);
  },
};
