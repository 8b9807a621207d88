import * as v from 'valibot';
import { askable, asking, at, need, needAtMost, windowAround } from '../exercise/askable.ts';
import { createRandom, deriveSeed, type Random } from '../random.ts';
import { wholeNumber } from '../schema.ts';
import { cyclesOf, inOrder, swapsNeeded, type Swap } from './algorithms/cycles.ts';
import { deepest, shareTree } from './algorithms/share-out.ts';
import { pathTo, splitTree } from './algorithms/split-tree.ts';
import { PICTURE_SIDE, pictureSchema, type PictureName } from './examples/pictures.ts';
import { rowPuzzleSchema, type RowPuzzle } from './examples/rows.ts';
import { MOST_SHARED, SQUARE } from './examples/shares.ts';
import { answers, countByHalves } from './exercises/count-by-halves.ts';
import { followTheCalls, questionsOn } from './exercises/follow-the-calls.ts';
import { predictSwaps, type SwapsInstance } from './exercises/predict-swaps.ts';
import { readTheTree, tilesOf } from './exercises/read-the-tree.ts';
import { sendPiecesHome } from './exercises/send-home.ts';
import { splitTheCycles } from './exercises/split-the-cycles.ts';
import { checkPuzzle, puzzleSchema, type Puzzle } from './puzzle.ts';
import { settingsSchema, type SplitSettings } from './settings.ts';

const MOST_TILES = 18;
/** With more, arrows or a tree cannot be followed on a phone. */
const MOST_TO_FOLLOW = 12;
/** In the picture's pixels. A thinner tile has no room for its letter. */
const THINNEST = 30;
const WASTED_SWAPS = 3;
const FEWEST_STRIPS = 4;
const FEWEST_TO_CALL = 5;

const randomFor = (input: unknown): Random => createRandom(deriveSeed(JSON.stringify(input)));

function needRoom(tiles: readonly { width: number; height: number }[], most: number): void {
  needAtMost(most, tiles.length, 'tiles');
  need(
    tiles.every(({ width, height }) => Math.min(width, height) >= THINNEST),
    'One of these tiles is too thin to show its letter. Try another seed.',
  );
}

function fitting(puzzle: Puzzle, most: number): Puzzle {
  checkPuzzle(puzzle);
  needRoom(tilesOf(splitTree(puzzle.settings)), most);
  return puzzle;
}

const longestFirst = ({ shows }: Puzzle): number[][] =>
  cyclesOf(shows).sort((a, b) => b.length - a.length);

/** With one cycle every swap helps, so there are none to choose between. */
function withSwapsOnOffer(puzzle: Puzzle): SwapsInstance {
  const [long, ...others] = longestFirst(puzzle);
  const ordered = (a: number, b: number): Swap => [Math.min(a, b), Math.max(a, b)];
  const swap = ordered(long[0], long[Math.min(2, long.length - 1)]);
  if (others.length === 0) return { puzzle, swap };
  const random = randomFor(puzzle);
  const wasted = random.shuffled(long.flatMap((a) => others.flat().map((b) => ordered(a, b))));
  return { puzzle, swap, offered: random.shuffled([swap, ...wasted.slice(0, WASTED_SWAPS)]) };
}

const shuffled = askable<Puzzle>({
  schema: puzzleSchema,
  figures: {
    'tiles-cycles': at('puzzle'),
    'tiles-game': at('puzzle'),
    'tiles-sandbox': at('puzzle'),
    'tiles-solver': at('input'),
    'tiles-two-clips': at('puzzle'),
  },
  questions: [
    asking(
      sendPiecesHome,
      (puzzle) => {
        fitting(puzzle, MOST_TILES);
        need(!puzzle.groups, 'Some pieces look alike, so nobody could tell where they belong.');
        return puzzle;
      },
      ({ shows }) => ({ move: wholeNumber(0, shows.length - 1) }),
    ),
    asking(
      predictSwaps,
      (puzzle) => withSwapsOnOffer(fitting(puzzle, MOST_TO_FOLLOW)),
      ({ puzzle, offered }) => ({
        move: wholeNumber(0, 2 * MOST_TO_FOLLOW),
        choices: (_, done) =>
          [
            windowAround(cyclesOf(puzzle.shows).length, 1, puzzle),
            windowAround(swapsNeeded(puzzle.shows), 1, puzzle.shows),
            inOrder(offered?.length ?? 0),
          ][done.length],
        modelMove: (instance, done) =>
          offered || done.length < 2 ? predictSwaps.modelMove(instance, done) : undefined,
      }),
    ),
    asking(splitTheCycles, (puzzle) => {
      const [long, next = []] = longestFirst(fitting(puzzle, MOST_TO_FOLLOW));
      need(
        long.length >= 7 || next.length >= 4,
        'This question needs two cycles of at least 4 tiles, or one of at least 7.',
      );
      return puzzle;
    }),
  ],
});

const cut = askable<{ picture: PictureName; settings: SplitSettings }>({
  schema: v.object({ picture: pictureSchema, settings: settingsSchema }),
  figures: {
    'tiles-game': at('puzzle'),
    'tiles-sandbox': at('puzzle'),
    'tiles-split': at('input'),
  },
  questions: [
    asking(
      readTheTree,
      ({ picture, settings }) => {
        const isWhole = settings.width === PICTURE_SIDE && settings.height === PICTURE_SIDE;
        need(isWhole, 'These cuts do not fit their picture.');
        const nodes = splitTree(settings);
        const tiles = tilesOf(nodes);
        needRoom(tiles, MOST_TO_FOLLOW);
        // Tile A is always the first leaf, so it would be found without reading a cut.
        const deep = inOrder(tiles.length).filter(
          (tile) => tile > 0 && pathTo(nodes, tiles[tile]).length > 2,
        );
        const [starred, touched] = randomFor(settings).shuffled(deep);
        need(touched !== undefined, 'This tree is too small to ask about. Cut more tiles.');
        return { picture, nodes, starred, touched, bigBoard: tiles.length, leastOffered: 0 };
      },
      (tree) => ({
        choices: (_, done) =>
          done.length === 0
            ? inOrder(tilesOf(tree.nodes).length)
            : windowAround(readTheTree.modelMove(tree, done) ?? 1, 1, tree.nodes),
        modelMove: (_, done) => (done.length < 2 ? readTheTree.modelMove(tree, done) : undefined),
      }),
    ),
  ],
});

const strips = askable<RowPuzzle>({
  schema: rowPuzzleSchema,
  figures: {
    'tiles-crossings': at(),
    'tiles-insertion': at('input'),
    'tiles-merging': at('input'),
    'tiles-row-game': at('puzzle'),
  },
  questions: [
    asking(countByHalves, ({ picture, row }) => {
      need(row.length >= FEWEST_STRIPS, `This question needs at least ${FEWEST_STRIPS} strips.`);
      const middle = Math.floor(row.length / 2);
      const halves = [row.slice(0, middle), row.slice(middle)] as const;
      const offered = answers(halves).map((answer, asked) => windowAround(answer, 0, [row, asked]));
      return { picture, halves, offered };
    }),
  ],
});

const calls = askable<{ tiles: number }>({
  schema: v.object({ tiles: wholeNumber(1, MOST_SHARED) }),
  figures: { 'tiles-calls': at('input') },
  questions: [
    asking(
      followTheCalls,
      ({ tiles }) => {
        need(tiles >= FEWEST_TO_CALL, `This question needs at least ${FEWEST_TO_CALL} tiles.`);
        needAtMost(MOST_TO_FOLLOW, tiles, 'tiles');
        const [parts, random] = [shareTree(SQUARE, tiles), randomFor(tiles)];
        for (;;) {
          const instance = questionsOn(parts, random.int(2, deepest(parts)), random);
          if (instance) return instance;
        }
      },
      ({ parts }) => ({ move: wholeNumber(0, parts.length) }),
    ),
  ],
});

export const askables = [shuffled, cut, strips, calls];
