import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { list } from '../../words.ts';
import {
  afterSwaps,
  cyclesOf,
  splitsACycle,
  type Shuffle,
  type Swap,
} from '../algorithms/cycles.ts';
import { cycleText, letter } from '../narrate/names.ts';
import { narrateSwap } from '../narrate/swaps.ts';
import { swapSchema, type Puzzle } from '../puzzle.ts';
import { shuffledBoard } from './shared/shuffled-board.ts';

/** Every board has two cycles of four or more, so two such swaps are always there to be found. */
const INDIRECT_SWAPS = 2;

const longestCycle = (shows: Shuffle): number[] =>
  cyclesOf(shows).sort((a, b) => b.length - a.length)[0];

export const splitTheCycles: StepExercise<Puzzle, Swap> = {
  id: 'tiles-split-the-cycles',
  kind: 'perform',
  title: 'Another way home',
  mistakes: {
    'no-swap': 'Did not pick two tiles of the board',
    joined: 'Swapped across two cycles',
    'went-home': 'Swapped neighbours in a cycle when asked not to',
  },
  move: swapSchema,
  generate: (seed) =>
    shuffledBoard(seed, [
      [4, 4],
      [5, 4],
      [4, 4, 1],
    ]),
  prompt: () =>
    'A swap can be perfect and still put nothing right. Solve this board in the fewest swaps, but without sending any piece home in your first two. Each arrow leads from a piece to its home.',
  question: (_puzzle, done) =>
    done.length < INDIRECT_SWAPS
      ? `Swap ${done.length + 1}: split a cycle, and send no piece home.`
      : `Swap ${done.length + 1}: split any cycle.`,
  candidates: ({ shows }) =>
    shows.flatMap((_, a) => shows.map((__, b): Swap => [a, b]).slice(a + 1)),
  judge(puzzle, done, swap) {
    const shows = afterSwaps(puzzle.shows, done);
    const [a, b] = swap;
    if (a === b || Math.max(a, b) >= shows.length)
      return wrong('no-swap', 'Pick two different tiles of this board.');
    const pair = list(swap.map(letter));
    if (!splitsACycle(shows, swap))
      return wrong(
        'joined',
        `${pair} are in different cycles. Swapping them would join the two, and cost you two extra swaps.`,
      );
    if (done.length < INDIRECT_SWAPS && (shows[a] === b || shows[b] === a)) {
      return wrong(
        'went-home',
        `An arrow joins ${pair}, so that swap would send a piece home. Pick two that are further apart in their cycle.`,
      );
    }
    return right(narrateSwap(shows, swap));
  },
  modelMove(puzzle, done) {
    const cycle = longestCycle(afterSwaps(puzzle.shows, done));
    return cycle.length === 1 ? undefined : [cycle[0], cycle[done.length < INDIRECT_SWAPS ? 2 : 1]];
  },
  describe: (_puzzle, _done, swap) => `Swap ${list(swap.map(letter))}`,
  hints: (puzzle, done) => [
    done.length < INDIRECT_SWAPS
      ? 'Start at a tile of a long cycle and follow two arrows, not one.'
      : 'Any two tiles that an arrow joins are in one cycle.',
    `The longest cycle is ${cycleText(longestCycle(afterSwaps(puzzle.shows, done)))}.`,
  ],
};
