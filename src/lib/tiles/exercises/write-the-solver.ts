import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { afterSwaps, inOrder, swapsNeeded, type Shuffle } from '../algorithms/cycles.ts';
import { fewestSwaps } from '../algorithms/fewest-swaps.ts';
import { asSwaps } from '../read/read-answers.ts';
import javascriptSolution from '../programs/write-the-solver/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-solver/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-solver/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-solver/generated/starter.py.ts';
import { without } from './shared/one-fewer.ts';

const promptFor = (name: string): string =>
  `Number the tiles from 0. \`shows[place]\` is the piece in that place, and piece 3 belongs in place 3. Write \`${name}(shows)\` to return a shortest list of swaps that solves the board, each a pair of places. For \`[1, 2, 0]\`, one right answer is \`[[0, 1], [0, 2]]\`.`;

const HINTS = [
  'You need not find the cycles. Any swap that sends a piece home is a perfect one.',
  'The piece in `place` belongs in `board[place]`. Keep that number in a variable before you change the board.',
  'After a swap, `place` holds a new piece that may be wrong too. Use `while`, not `if`.',
];

function oneLongCycle(size: number): Shuffle {
  const order = createRandom(size).shuffled(Array.from({ length: size }, (_, place) => place));
  const shows: number[] = [];
  order.forEach((place, at) => (shows[place] = order[(at + 1) % size]));
  return shows;
}

export const writeTheSolver: CodeExercise<Shuffle> = {
  id: 'tiles-write-the-solver',
  kind: 'code',
  title: 'Write the solver',
  mistakes: {
    shape: 'Did not return a list of pairs of places',
    unsolved: 'The swaps do not solve the board',
    wasteful: 'Solved it with too many swaps',
  },
  functionName: 'fewestSwaps',
  languages: {
    javascript: {
      prompt: promptFor('fewestSwaps'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('fewest_swaps'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const seeded = Array.from({ length: 20 }, () => random.shuffled(inOrder(random.int(4, 10))));
    return [
      [1, 0],
      [0, 1, 2],
      [1, 2, 0],
      [2, 3, 0, 1],
      [1, 2, 3, 4, 0],
      [3, 2, 1, 0],
      [0],
      ...seeded,
    ];
  },
  addedCases: [
    [0, 1, 2, 3, 5, 4],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0],
  ],
  growth: { things: 'tiles', input: oneLongCycle },
  args: (shows) => [shows],
  judge(shows, answer) {
    const swaps = asSwaps(answer, shows.length);
    if (!swaps)
      return wrong(
        'shape',
        `Return a list of pairs, such as [[0, 1]], of places from 0 to ${shows.length - 1}.`,
      );
    const result = afterSwaps(shows, swaps);
    if (swapsNeeded(result) > 0)
      return wrong(
        'unsolved',
        `After your ${count(swaps.length, 'swap')}, [${shows.join(', ')}] is left as [${result.join(', ')}].`,
      );
    return swaps.length > swapsNeeded(shows)
      ? wrong(
          'wasteful',
          `You solve [${shows.join(', ')}] in ${count(swaps.length, 'swap')}, but ${swapsNeeded(shows)} would do.`,
        )
      : right('Solved, with no swap wasted.');
  },
  modelAnswer: fewestSwaps,
  async wentWrong(shows, reader, source) {
    const { swapsWentWrong } = await import('../follow/went-wrong.ts');
    return swapsWentWrong(shows, reader, source);
  },
  shrink: (shows) => (shows.length > 2 ? shows.map((_, gone) => without(shows, gone)) : []),
};
