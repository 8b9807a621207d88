import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { record } from '../../trace.ts';
import { parentOf } from '../algorithms/sift.ts';
import { useHeap, type HeapMove, type HeapScript, type HeapStep } from '../algorithms/use-heap.ts';
import { heapOf, MOST_IN_HEAP, twoDigitNumbers } from '../examples/heaps.ts';

/** The heap just before the sifting of one move, and the places that the number then visits. */
export function siftingOf(
  { numbers, moves }: HeapScript,
  turn: number,
): { before: HeapStep; path: number[]; stop: number; value: number } {
  const { steps } = record(useHeap({ numbers, moves: moves.slice(0, turn + 1) }));
  const from = steps.map(({ label }) => label === 'add' || label === 'fill').lastIndexOf(true);
  const before: HeapStep = steps[from];
  const path = steps.slice(from, -1).map(({ at = 0 }) => at);
  return { before, path, stop: path[path.length - 1], value: before.heap[path[0]].value };
}

const isAtOrAbove = (upper: number, lower: number): boolean =>
  lower > upper ? isAtOrAbove(upper, parentOf(lower)) : lower === upper;

const MOVES = 4;

/** Adds and takes by turns. A new number is as likely to climb far as not at all. */
function randomScript(random: Random, size: number): HeapScript {
  const unused = twoDigitNumbers(random);
  const numbers = heapOf(unused.splice(0, size));
  const moves: HeapMove[] = [];
  while (moves.length < MOVES) {
    const swaps = random.int(0, 3);
    const swapsOf = (number: number): number =>
      siftingOf({ numbers, moves: [...moves, number] }, moves.length).path.length - 1;
    const found = unused.slice(0, 20).findIndex((number) => swapsOf(number) === swaps);
    moves.push(...unused.splice(Math.max(0, found), 1), 'take');
  }
  return { numbers, moves };
}

const sayMove = (move: HeapMove): string => (move === 'take' ? 'take the smallest' : `add ${move}`);

export const siftIt: StepExercise<HeapScript, number> = {
  id: 'cutting-sift-it',
  kind: 'perform',
  title: 'Be the heap',
  mistakes: {
    'too-soon': 'Stopped sifting too soon',
    'too-far': 'Sifted too far',
    'not-a-parent': 'Moved a number up to a place that is not above it',
    'larger-child': 'Swapped with the larger child',
  },
  move: wholeNumber(0, MOST_IN_HEAP - 1),
  generate(seed) {
    const random = createRandom(seed);
    const size = random.int(9, 13);
    // Left to chance, the last number stops in the same few places.
    const lastStop = random.int(3, size - 1);
    for (;;) {
      const script = randomScript(random, size);
      if (siftingOf(script, MOVES - 1).stop === lastStop) return script;
    }
  },
  prompt: ({ moves }) =>
    `Keep this a heap, with the smallest number on top. Your moves are: ${moves.map(sayMove).join(', then ')}. For each, sift in your head, and pick the place where the moving number stops.`,
  question: ({ moves }, done) =>
    moves[done.length] === 'take'
      ? 'The smallest is taken, and the last number moves to the top. In which place does it stop?'
      : `${moves[done.length]} is added at the end. In which place does it stop?`,
  candidates: (script, done) => [...siftingOf(script, done.length).before.heap.keys()],
  judge(script, done, move) {
    const { before, path, stop, value } = siftingOf(script, done.length);
    const isRising = before.label === 'add';
    if (move === stop) return right(`${value} stops in place ${stop}.`);
    if (path.includes(move)) {
      const next = before.heap[path[path.indexOf(move) + 1]].value;
      return wrong(
        'too-soon',
        isRising
          ? `In place ${move}, ${value} is still smaller than its parent, ${next}.`
          : `In place ${move}, ${value} is still larger than its child ${next}.`,
      );
    }
    if (isRising ? isAtOrAbove(move, stop) : isAtOrAbove(stop, move)) {
      return wrong(
        'too-far',
        `${value} stops before place ${move}. It swaps only while a parent is larger than its child.`,
      );
    }
    return isRising
      ? wrong(
          'not-a-parent',
          `${value} can only swap with its parent, so it never comes to place ${move}.`,
        )
      : wrong(
          'larger-child',
          `To reach place ${move}, ${value} would swap with the larger of two children. That child would then be above the smaller one.`,
        );
  },
  modelMove: (script, done) =>
    done.length < script.moves.length ? siftingOf(script, done.length).stop : undefined,
  describe: (_script, _done, move) => `Place ${move}`,
  hints(script, done) {
    const { before, path, value } = siftingOf(script, done.length);
    return [
      before.label === 'add'
        ? `Follow the lines up from ${value}. It passes each number that is larger.`
        : `Look at the children of ${value}. If the smaller one is less than ${value}, they swap. Then look again.`,
      `The number of swaps is ${path.length - 1}.`,
    ];
  },
};
