import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { inOrder } from '../algorithms/cycles.ts';
import { pathTo, sideCut, splitTree } from '../algorithms/split-tree.ts';
import { leaves, type TileNode } from '../algorithms/split.ts';
import { PICTURE_NAMES, usualSettings, type PictureName } from '../examples/pictures.ts';
import { letter } from '../narrate/names.ts';
import { inReadingOrder } from '../rect.ts';

export interface TreeInstance {
  readonly picture: PictureName;
  readonly nodes: readonly TileNode[];
  /** The tile whose leaf has the star. */
  readonly starred: number;
  /** The tile of the second question. */
  readonly touched: number;
  /** How many tiles the board of the last question has, and the least answer on offer. */
  readonly bigBoard: number;
  readonly leastOffered: number;
}

const TILES = 9;
const DEPTHS = [2, 3, 4, 5];
const COUNTS_OFFERED = 5;
/** Wide enough for a letter on a phone. */
const THINNEST = 75;

export const tilesOf = (nodes: readonly TileNode[]): TileNode[] => inReadingOrder(leaves(nodes));

const pathOf = (nodes: readonly TileNode[], tile: number): TileNode[] =>
  pathTo(nodes, tilesOf(nodes)[tile]);

/** Which part to take at each cut on the way down: "left", "bottom". */
function turnsTo(nodes: readonly TileNode[], tile: number): string[] {
  const path = pathOf(nodes, tile);
  return path.slice(1).map(({ x, y }, at) => {
    const parent = path[at];
    if (sideCut(nodes, parent) === 'width') return x === parent.x ? 'left' : 'right';
    return y === parent.y ? 'top' : 'bottom';
  });
}

const routeTo = (nodes: readonly TileNode[], tile: number): string =>
  turnsTo(nodes, tile).join(', then ');

const answers = ({ nodes, starred, touched, bigBoard }: TreeInstance): number[] => [
  starred,
  turnsTo(nodes, touched).length,
  2 * bigBoard - 1,
];

export const readTheTree: StepExercise<TreeInstance, number> = {
  id: 'tiles-read-the-tree',
  kind: 'predict',
  title: 'Read the tree',
  mistakes: {
    'wrong-branch': 'Took a wrong branch on the way to a leaf',
    'counted-leaf': 'Counted the nodes on a path, not the cuts',
    depth: 'Miscounted the cuts above a tile',
    nodes: 'Did not count two new nodes for each cut',
  },
  move: wholeNumber(0, 200),
  generate(seed) {
    const random = createRandom(seed);
    const depth = random.pick(DEPTHS);
    const bigBoard = random.int(15, 60);
    const leastOffered = 2 * bigBoard - 1 - random.int(0, COUNTS_OFFERED - 1);
    for (;;) {
      const nodes = splitTree(usualSettings(TILES, random.seed()));
      const tiles = tilesOf(nodes);
      if (tiles.some(({ width, height }) => Math.min(width, height) < THINNEST)) continue;
      const depths = tiles.map((tile) => pathTo(nodes, tile).length - 1);
      const order = random.shuffled(inOrder(TILES));
      const touched = order.find((tile) => depths[tile] === depth);
      // Tile A is always the first leaf, so it would be found without reading a cut.
      const starred = order.find((tile) => tile > 0 && tile !== touched && depths[tile] > 2);
      if (touched === undefined || starred === undefined) continue;
      const picture = random.pick(PICTURE_NAMES);
      return { picture, nodes, starred, touched, bigBoard, leastOffered };
    }
  },
  prompt: () =>
    'This tree made this board. Each square node shows which way its cut runs. Its left branch leads to the left part or the top part. Its right branch leads to the other part.',
  question: ({ touched, bigBoard }, done) =>
    [
      'Which tile is the leaf with the star?',
      `You touch tile ${letter(touched)}. A program starts at the root, and asks “Which side of this cut?” until it reaches your tile. How many times does it ask?`,
      `Another board has ${bigBoard} tiles. How many nodes does its tree have, with the root and the leaves?`,
    ][done.length],
  choices: ({ leastOffered }, done) =>
    [inOrder(TILES), [...DEPTHS, 6], inOrder(COUNTS_OFFERED).map((more) => leastOffered + more)][
      done.length
    ],
  judge(instance, done, move) {
    const { nodes, starred, touched, bigBoard } = instance;
    const answer = answers(instance)[done.length];
    if (move === answer) {
      return right(
        [
          `Yes. From the whole picture, go ${routeTo(nodes, starred)}: that is tile ${letter(starred)}.`,
          `Yes. The answers are ${routeTo(nodes, touched)}.`,
          `Yes. ${bigBoard} tiles take ${count(bigBoard - 1, 'cut')}. That is one node for each tile, and one for each cut.`,
        ][done.length],
      );
    }
    if (done.length === 0) {
      return wrong(
        'wrong-branch',
        move < tilesOf(nodes).length
          ? `The way to tile ${letter(move)} is ${routeTo(nodes, move)}. The branches to the star go another way.`
          : 'The board has no such tile.',
      );
    }
    if (done.length === 2) {
      return wrong('nodes', 'The tree starts as one node. What does each cut add to it?');
    }
    return move === answer + 1
      ? wrong('counted-leaf', 'That is one too many. The leaf has no cut, so it needs no question.')
      : wrong('depth', `Find the leaf of tile ${letter(touched)}, and count the cuts above it.`);
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: (_instance, done, move) => (done.length === 0 ? letter(move) : String(move)),
  hints: ({ nodes, starred, touched, bigBoard }, done) =>
    [
      [
        'The root is the cut that runs right across the board. Which side of it holds the star?',
        `Start with the ${turnsTo(nodes, starred)[0]} part, then take its ${turnsTo(nodes, starred)[1]} part.`,
      ],
      [
        `Start with the whole board. At each cut, keep only the part that holds ${letter(touched)}.`,
        `The first two answers are ${turnsTo(nodes, touched).slice(0, 2).join(', then ')}. Is more than one tile left?`,
      ],
      [
        `Count the cuts and the leaves in this tree of ${TILES} tiles.`,
        `${bigBoard} tiles take ${bigBoard - 1} cuts, and each cut adds two nodes.`,
      ],
    ][done.length],
};
