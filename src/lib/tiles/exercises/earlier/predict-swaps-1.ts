import { right, wrong } from '../../../exercise/types.ts';
import { createRandom, deriveSeed } from '../../../random.ts';
import { list } from '../../../words.ts';
import { afterSwaps, cyclesOf, inOrder, swapsNeeded } from '../../algorithms/cycles.ts';
import { letter } from '../../narrate/names.ts';
import { narrateSwap } from '../../narrate/swaps.ts';
import { predictSwaps, type SwapsInstance } from '../predict-swaps.ts';
import { shuffledBoard } from '../shared/shuffled-board.ts';

const neededAfter = ({ puzzle, swap }: SwapsInstance): number =>
  swapsNeeded(afterSwaps(puzzle.shows, [swap]));

/** Its last question asks for a number of swaps. The first two are as they are now. */
export const first: typeof predictSwaps = {
  ...predictSwaps,
  revision: 1,
  mistakes: {
    ...predictSwaps.mistakes,
    unchanged: 'Thought a swap could leave the count as it was',
  },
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
  question: (instance, done) =>
    done.length < 2
      ? predictSwaps.question(instance, done)
      : `Suppose you begin by swapping ${list(instance.swap.map(letter))}. How many more swaps will you need after that?`,
  choices: (_instance, done) => inOrder(6).map((offset) => offset + (done.length === 0 ? 1 : 3)),
  judge(instance, done, move) {
    if (done.length < 2) return predictSwaps.judge(instance, done, move);
    const { shows } = instance.puzzle;
    const [needed, afterwards] = [swapsNeeded(shows), neededAfter(instance)];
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
  modelMove: (instance, done) =>
    done.length === 2 ? neededAfter(instance) : predictSwaps.modelMove(instance, done),
  describe: (_instance, _done, move) => String(move),
};
