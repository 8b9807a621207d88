import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import {
  cycleFrom,
  cyclesOf,
  inOrder,
  splitsACycle,
  swapsNeeded,
  type Swap,
} from '../algorithms/cycles.ts';
import { cycleText, letter } from '../narrate/names.ts';
import { narrateSwap, sumText } from '../narrate/swaps.ts';
import type { Puzzle } from '../puzzle.ts';
import { shuffledBoard } from './shared/shuffled-board.ts';

export interface SwapsInstance {
  readonly puzzle: Puzzle;
  /** The swap that the replay begins with. */
  readonly swap: Swap;
  /** For the last question, whose move is an index into these. Revision 1 has none. */
  readonly offered?: readonly Swap[];
}

/** Spread over the numbers of cycles, of swaps and of tiles at home, so that none gives another away. */
const SHAPES = [
  [5, 1, 1],
  [7, 1],
  [6, 1, 1, 1, 1],
  [4, 2, 1, 1, 1],
  [5, 4],
  [4, 3],
  [5, 4, 1],
  [4, 2, 1, 1],
  [4, 2, 2],
  [4, 2, 2, 1, 1],
  [4, 3, 3],
  [4, 3, 2, 1],
  [5, 2, 2, 1],
  [4, 2, 2, 2],
];
const OFFERED = 4;

const ordered = (a: number, b: number): Swap => [Math.min(a, b), Math.max(a, b)];

const answers = ({ puzzle: { shows }, offered = [] }: SwapsInstance): number[] => [
  cyclesOf(shows).length,
  swapsNeeded(shows),
  offered.findIndex((swap) => splitsACycle(shows, swap)),
];

export const predictSwaps: StepExercise<SwapsInstance, number> = {
  id: 'tiles-predict-swaps',
  revision: 2,
  kind: 'predict',
  title: 'Predict the score',
  mistakes: {
    'forgot-singles': 'Did not count a tile at home as a cycle',
    miscounted: 'Miscounted the cycles',
    'one-each': 'Counted one swap for each wrong tile',
    formula: 'Did not use tiles minus cycles',
    effect: 'Mixed up splitting and joining',
  },
  move: wholeNumber(0, 10),
  generate(seed) {
    const random = createRandom(seed);
    const puzzle = shuffledBoard(random.seed(), SHAPES);
    const [long, other] = cyclesOf(puzzle.shows).sort((a, b) => b.length - a.length);
    // No arrow joins the helpful pair, so it is found only by following the cycle.
    const start = random.int(0, long.length - 1);
    const swap = ordered(long[start], long[(start + 2) % long.length]);
    const wasted = random.shuffled(long.flatMap((a) => other.map((b) => ordered(a, b))));
    return { puzzle, swap, offered: random.shuffled([swap, ...wasted.slice(0, OFFERED - 1)]) };
  },
  prompt: () =>
    'Each arrow leads from a piece to the tile where it belongs. A tile that is already right points to itself, and that arrow is not drawn. Find the fewest swaps without making a move.',
  question: (_instance, done) =>
    [
      'How many cycles does this shuffle have?',
      'What is the fewest swaps that will solve it?',
      'Only one of these first swaps lets you finish in that number. Which one?',
    ][done.length],
  choices: (_instance, done) =>
    [[1, 2, 3, 4, 5, 6], [3, 4, 5, 6, 7, 8], inOrder(OFFERED)][done.length],
  judge(instance, done, move) {
    const { shows } = instance.puzzle;
    const [cycles, needed] = answers(instance);
    const atHome = shows.filter((piece, place) => piece === place).length;
    if (done.length === 0) {
      if (move === cycles)
        return right(
          `Yes, and their lengths are ${list(cyclesOf(shows).map((cycle) => cycle.length))}.`,
        );
      return move === cycles - atHome
        ? wrong('forgot-singles', 'A tile that is already right counts too. It is a cycle of one.')
        : wrong(
            'miscounted',
            'Follow the arrows from A until you are back, then start again from a tile you have not met.',
          );
    }
    if (done.length === 1) {
      if (move === needed) return right(`${sumText(shows)}.`);
      return move === shows.length - atHome
        ? wrong(
            'one-each',
            'That is one swap for each wrong tile. But the last swap of a cycle puts two right.',
          )
        : wrong(
            'formula',
            `There are ${cycles} cycles now, and a solved board has ${shows.length}. Each swap adds one at most.`,
          );
    }
    const swap = instance.offered?.at(move);
    if (!swap) return wrong('effect', 'That is not one of the swaps on offer.');
    const effect = narrateSwap(shows, swap);
    return splitsACycle(shows, swap) ? right(effect) : wrong('effect', effect);
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe({ offered }, done, move) {
    const swap = done.length === 2 ? offered?.at(move) : undefined;
    return swap ? list(swap.map(letter)) : String(move);
  },
  hints: ({ puzzle: { shows }, swap }, done) =>
    [
      [
        'Every tile is in exactly one cycle, even a tile that is already right.',
        `One cycle is ${cycleText(cycleFrom(shows, 0))}.`,
      ],
      [
        'A cycle of k tiles takes k − 1 swaps.',
        `Take the number of cycles from the number of tiles, ${shows.length}.`,
      ],
      [
        'A swap inside a cycle splits it. A swap across two joins them.',
        `${letter(swap[0])} is in the cycle ${cycleText(cycleFrom(shows, swap[0]))}.`,
      ],
    ][done.length],
};
