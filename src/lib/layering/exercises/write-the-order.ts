import type { CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { arrowsAlong, arrowsRound, type ArrowGraph } from '../arrow-graph.ts';
import {
  FIRST_ARROWS,
  onRing,
  randomArrows,
  randomStuckGraph,
  STUCK_ARROWS,
} from '../examples/arrow-graphs.ts';
import javascriptSolution from '../programs/write-the-order/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-order/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-order/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-order/generated/starter.py.ts';
import { judgeOrder, modelOrder, ORDER_MISTAKES, smallerGraphs } from './shared/judge-order.ts';

/** Each path is a chain of arrows. */
const graphOf = (patterns: number[], ...paths: number[][]): ArrowGraph => ({
  patterns,
  arrows: paths.flatMap(arrowsAlong),
});

const FIXED: readonly ArrowGraph[] = [
  graphOf([1, 3], [3, 1]),
  graphOf([4]),
  graphOf([0, 5, 2], [5, 0]),
  graphOf([2, 10, 6, 0], [2, 10], [6, 2], [0, 6]),
  // One pattern waits for a short chain and a long one, given both ways round.
  graphOf([9, 1, 4, 7, 3], [1, 9], [1, 4, 7, 9, 3]),
  graphOf([3, 7, 4, 1, 9], [1, 4, 7, 9, 3], [1, 9]),
  graphOf([8, 5, 11, 2], [5, 8], [11, 8], [2, 8]),
  { patterns: [1, 2, 3], arrows: arrowsRound([1, 2, 3]) },
  graphOf([0, 6, 4], [0, 6, 4, 6]),
  graphOf([5, 1, 8, 2, 7], [5, 7], [1, 8, 2, 1]),
  FIRST_ARROWS,
  STUCK_ARROWS,
];

const prompt = (call: string, nothing: string): string =>
  `Write \`${call}\`. The patterns are a list of different numbers, and each arrow \`[a, b]\` says that \`a\` must come before \`b\`. Return a list of all the patterns, in any order that obeys every arrow. If there is no such order, return \`${nothing}\`.`;

const HINTS = [
  'For each pattern, keep a count of the arrows that point at it, and a list of the patterns that it points at.',
  'Keep a list of the free patterns. When you take one, lower the count of each pattern that it points at. Add that pattern to the list only when its count reaches 0.',
  'When the list is empty, compare the length of your order with the number of patterns.',
];

export const writeTheOrder: CodeExercise<ArrowGraph> = {
  id: 'layering-write-the-order',
  kind: 'code',
  title: 'Write the topological sort',
  functionName: 'putInOrder',
  mistakes: ORDER_MISTAKES,
  languages: {
    javascript: {
      prompt: prompt('putInOrder(patterns, arrows)', 'null'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: prompt('put_in_order(patterns, arrows)', 'None'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const graphs = [5, 5, 6, 6, 6, 7, 9, 12].map((size) => randomArrows(random, size, size));
    const stuck = [8, 10].map((size) => randomStuckGraph(random, size));
    return [...FIXED, ...[...graphs, ...stuck].map((graph) => onRing(graph, random))];
  },
  args: ({ patterns, arrows }) => [patterns, arrows],
  judge: judgeOrder,
  modelAnswer: modelOrder,
  shrink: smallerGraphs,
  growth: {
    things: 'patterns',
    input(size) {
      const patterns = [...Array(size).keys()];
      return graphOf(patterns, createRandom(size).shuffled(patterns));
    },
  },
  async wentWrong(graph, reader, source) {
    const { orderWentWrong } = await import('../follow/order.ts');
    return orderWentWrong(graph, reader, source);
  },
};
