import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { list } from '../../words.ts';
import { asCutTree, tileName, tilesCrossed } from '../algorithms/find-tile.ts';
import {
  childrenOf,
  sharesInTurn,
  shareTree,
  uncutParts,
  type Part,
} from '../algorithms/share-out.ts';
import { randomShares, SQUARE } from '../examples/shares.ts';
import javascriptSolution from '../programs/write-the-swipe/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-swipe/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-swipe/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-swipe/generated/starter.py.ts';

export interface Swipe {
  /** The first part's share at each cut, in the order of the calls. */
  readonly shares: readonly number[];
  readonly y: number;
}

export const partsOf = ({ shares }: Pick<Swipe, 'shares'>): Part[] =>
  shareTree(SQUARE, shares.length + 1, sharesInTurn(shares));

const sharesIn = (parts: readonly Part[]): number[] =>
  parts.flatMap((part) => childrenOf(parts, part).at(0)?.share ?? []);

const modelAnswer = (swipe: Swipe): string[] => tilesCrossed(partsOf(swipe), swipe.y);

export const FIRST_SWIPE: Swipe = { shares: [3, 1, 1, 2, 1, 1], y: 250 };

const promptFor = (field: (name: string) => string): string =>
  `A finger swipes across the whole picture, \`y\` pixels from the top. Write \`swipe(node, y)\` to return the names of the tiles that it crosses, from left to right. In the picture they are ${list(modelAnswer(FIRST_SWIPE))}. ${field('kind')} is \`"tile"\`, \`"vertical"\` or \`"horizontal"\`. A tile has a ${field('name')}. A cut has a position, ${field('at')}, and two nodes: ${field('first')} is left of it or above it, and ${field('second')} starts exactly at it.`;

const HINTS = [
  'Start with the base case. If the node is a tile, the answer is a list with one name in it.',
  'A horizontal cut is like a tap: the finger is in only one of its two parts.',
  'The finger crosses a vertical cut. Trust the function to answer for each part, and join the two lists.',
];

function randomSwipe(random: Random): Swipe {
  const shares = sharesIn(shareTree(SQUARE, random.int(5, 10), randomShares(random, 4)));
  return { shares, y: random.int(0, SQUARE.height - 1) };
}

export const writeTheSwipe: CodeExercise<Swipe> = {
  id: 'tiles-write-the-swipe',
  kind: 'code',
  title: 'Follow a swipe',
  mistakes: {
    shape: 'Did not return one flat list of names',
    extra: 'Named a tile that the swipe does not cross',
    missing: 'Missed a tile that the swipe crosses',
    order: 'Did not name each tile once, from left to right',
  },
  functionName: 'swipe',
  languages: {
    javascript: {
      prompt: promptFor((name) => `\`node.${name}\``),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor((name) => `\`node["${name}"]\``),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    return [
      { shares: [], y: 300 },
      { shares: [1], y: 100 },
      ...[100, 299, 300, 500].map((y) => ({ shares: [1, 1], y })),
      ...[0, 250, 599].map((y) => ({ ...FIRST_SWIPE, y })),
      ...[50, 450].map((y) => ({ shares: [1, 1, 1, 1, 1, 1, 1, 1], y })),
      { shares: [8, 7, 6, 5, 4, 3, 2, 1], y: 20 },
      ...Array.from({ length: 14 }, () => randomSwipe(random)),
    ];
  },
  args: (swipe) => [asCutTree(partsOf(swipe)), swipe.y],
  judge(swipe, answer) {
    const parts = partsOf(swipe);
    const names = uncutParts(parts).map((tile) => tileName(parts, tile));
    if (!Array.isArray(answer) || !answer.every((name) => names.includes(name))) {
      return wrong(
        'shape',
        'Return one list of the tiles’ names, such as ["A", "C"], with no lists inside it.',
      );
    }
    const crossed = modelAnswer(swipe);
    const extra = answer.find((name) => !crossed.includes(name));
    if (extra) {
      const { y, height } = uncutParts(parts)[names.indexOf(extra)];
      return wrong(
        'extra',
        `Tile ${extra} runs from y = ${y} to ${y + height - 1}, so a swipe at ${swipe.y} does not cross it.`,
      );
    }
    const missing = crossed.find((name) => !answer.includes(name));
    if (missing)
      return wrong(
        'missing',
        `The swipe at y = ${swipe.y} crosses tile ${missing}, which is not in your list.`,
      );
    return String(answer) === String(crossed)
      ? right('Those are the tiles that it crosses.')
      : wrong('order', `Name each tile once, from left to right: ${list(crossed)}.`);
  },
  modelAnswer,
  async wentWrong(swipe, reader) {
    const { swipeWentWrong } = await import('../follow/tree-calls.ts');
    return swipeWentWrong(partsOf(swipe), swipe.y, reader);
  },
  /** Each part of the first cut, as a whole picture. */
  shrink: ({ shares, y }) =>
    shares.length === 0
      ? []
      : [shares.slice(1, shares[0]), shares.slice(shares[0])].map((fewer) => ({
          shares: fewer,
          y,
        })),
};
