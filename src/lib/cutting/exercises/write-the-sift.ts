import { right, wrong, type CodeExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { finish } from '../../trace.ts';
import { parentOf } from '../algorithms/sift.ts';
import { useHeap } from '../algorithms/use-heap.ts';
import { firstOutOfOrder, heapOf, twoDigitNumbers } from '../examples/heaps.ts';
import javascriptSolution from '../programs/write-the-sift/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-sift/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-sift/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-sift/generated/starter.py.ts';

type Numbers = readonly number[];

const FIXED: readonly Numbers[] = [
  [3, 5, 8],
  [3, 8, 5, 9],
  [4],
  [2, 7],
  [5, 5, 5, 5],
  [1, 4, 2, 5, 6, 3, 7, 8],
  [1, 2, 3, 8, 7, 4, 5],
  [-5, 0, -3, 2, 1, 0],
  [10, 20, 60, 40, 30, 70, 65, 50, 45, 35, 33, 80],
  [11, 50, 12, 70, 60, 14, 13, 90, 80, 75, 65, 40, 30, 20, 45],
];

const sorted = (numbers: Numbers): string => String([...numbers].sort((a, b) => a - b));

function judge(heap: Numbers, answer: unknown): Verdict {
  if (!Array.isArray(answer) || !answer.every(Number.isInteger)) {
    return wrong('not-a-list', 'Return the heap itself: a list of whole numbers.');
  }
  if (sorted(answer) !== sorted(heap.slice(1))) {
    return wrong(
      'wrong-numbers',
      `The heap must lose its top number, ${heap[0]}, and keep all the others.`,
    );
  }
  const place = firstOutOfOrder(answer);
  if (place >= 0) {
    return wrong(
      'not-a-heap',
      `${answer[place]}, in place ${place}, is smaller than its parent, ${answer[parentOf(place)]}.`,
    );
  }
  const changed = answer.filter((number, at) => number !== heap[at]).length;
  const levels = heap.length.toString(2).length;
  return changed > levels
    ? wrong(
        'too-slow',
        `That is a heap, but the method is too slow: it changed ${changed} places. Sifting changes at most one on each level, so ${levels} here. Do not sort or rebuild the list.`,
      )
    : right('This is a heap again.');
}

const TASK =
  'It gets a heap of one or more numbers, with the smallest at place 0. Remove that number, sift, and return the heap. Sorting is too slow: change at most one place on each level.';

const HINTS = [
  'Copy the last number to place 0, and then remove the last place.',
  'The children of place `at` are `2 * at + 1` and `2 * at + 2`. Check that each is there before you read it.',
  'Find the smaller child. If it is smaller than the number at `at`, swap them and go on from the child. If not, stop.',
];

export const writeTheSift: CodeExercise<Numbers> = {
  id: 'cutting-write-the-sift',
  kind: 'code',
  title: 'Write the sift',
  functionName: 'removeSmallest',
  mistakes: {
    'not-a-list': 'Did not return a list of numbers',
    'wrong-numbers': 'Lost a number, or kept the smallest',
    'not-a-heap': 'Left a number above a smaller one',
    'too-slow': 'Sorted or rebuilt the list instead of sifting',
  },
  languages: {
    javascript: {
      prompt: `Write \`removeSmallest(heap)\`. ${TASK}`,
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: `Write \`remove_smallest(heap)\`, without \`heapq\`. ${TASK}`,
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const seeded = (_: unknown, at: number): Numbers =>
      heapOf(twoDigitNumbers(random).slice(0, 6 + at));
    return [...FIXED, ...Array.from({ length: 10 }, seeded)];
  },
  args: (heap) => [heap],
  judge,
  modelAnswer: (numbers) => finish(useHeap({ numbers, moves: ['take'] })),
  *shrink(heap) {
    if (heap.length > 3) yield heap.slice(0, -1);
  },
  growth: { things: 'numbers', input: (size) => [...Array(size).keys()] },
  async wentWrong(_, reader, source) {
    const { siftWentWrong } = await import('../follow/heap-world.ts');
    return siftWentWrong(reader, source);
  },
};
