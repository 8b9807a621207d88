import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, deriveSeed } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import {
  afterSwaps,
  cycleFrom,
  cyclesOf,
  inOrder,
  swapsNeeded,
  type Swap,
} from '../algorithms/cycles.ts';
import { cycleText, letter } from '../narrate/names.ts';
import { narrateSwap, sumText } from '../narrate/swaps.ts';
import type { Puzzle } from '../puzzle.ts';
import { shuffledBoard } from './shared/shuffled-board.ts';

export interface SwapsInstance {
  readonly puzzle: Puzzle;
  readonly swap: Swap;
}

const answers = ({ puzzle: { shows }, swap }: SwapsInstance): number[] => [
  cyclesOf(shows).length,
  swapsNeeded(shows),
  swapsNeeded(afterSwaps(shows, [swap])),
];

export const predictSwaps: StepExercise<SwapsInstance, number> = {
  id: 'tiles-predict-swaps',
  kind: 'predict',
  title: 'Call the score',
  mistakes: {
    'forgot-singles': 'Did not count a tile at home as a cycle',
    miscounted: 'Miscounted the cycles',
    'one-each': 'Counted one swap for each wrong tile',
    formula: 'Did not use tiles minus cycles',
    unchanged: 'Thought a swap could leave the count as it was',
    effect: 'Mixed up splitting and joining',
  },
  move: wholeNumber(0, 10),
  generate(seed) {
    const puzzle = shuffledBoard(seed, [
      [5, 3],
      [4, 3, 1],
      [3, 3, 2],
      [4, 2, 2, 1],
      [3, 2, 2, 1],
      [5, 4],
      [4, 3, 2],
      [3, 2, 2, 1, 1],
      [5, 2, 1],
    ]);
    const random = createRandom(deriveSeed(seed, 'swap'));
    const [longest, next] = cyclesOf(puzzle.shows)
      .sort((a, b) => b.length - a.length)
      .map((cycle) => random.shuffled(cycle));
    return { puzzle, swap: [longest[0], random.pick([longest[1], next[0]])] };
  },
  prompt: () =>
    'Each arrow leads from a piece to the tile where it belongs. A tile with no arrow is already right. Work out the score without making a move.',
  question: ({ swap }, done) =>
    [
      'How many cycles does this shuffle have?',
      'What is the fewest swaps that will solve it?',
      `Suppose you begin by swapping ${list(swap.map(letter))}. How many more swaps will you need after that?`,
    ][done.length],
  choices: (_instance, done) => inOrder(6).map((offset) => offset + (done.length === 0 ? 1 : 3)),
  judge(instance, done, move) {
    const { shows } = instance.puzzle;
    const [cycles, needed, afterwards] = answers(instance);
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
    if (move === afterwards) return right(narrateSwap(shows, instance.swap));
    return move === needed
      ? wrong(
          'unchanged',
          'Every swap splits a cycle or joins two, so the number cannot stay the same.',
        )
      : wrong(
          'effect',
          `The number moves by one from ${needed}. Are those two tiles in the same cycle?`,
        );
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: (_instance, _done, move) => String(move),
  hints: ({ puzzle: { shows }, swap }, done) =>
    [
      [
        'Every tile is in exactly one cycle, even a tile with no arrow.',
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
