import { max } from 'd3-array';
import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  anyNumber,
  integer,
  listOf,
  named,
  oneOf,
  optional,
  parameter,
  seed,
  unlessNames,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import { createRandom } from '../../random.ts';
import { checked, listOf as listSchema } from '../../schema.ts';
import {
  afterSwaps,
  checkPermutation,
  cyclesOf,
  inOrder,
  type Swap,
} from '../algorithms/cycles.ts';
import { fewestSwaps } from '../algorithms/fewest-swaps.ts';
import { splitPicture } from '../algorithms/split.ts';
import { PICTURE_SIDE, usualSettings } from '../examples/pictures.ts';
import { cyclesPuzzle, firstPuzzle } from '../examples/puzzles.ts';
import { splitListing } from '../programs/listings/split.ts';
import { checkPuzzle, checkSwaps, makePuzzle, puzzleSchema, swapSchema } from '../puzzle.ts';
import { asSwaps } from '../read/read-answers.ts';
import { aspectRatio, type Rect, type Size } from '../rect.ts';
import { MAX_TILES, settle } from '../settings.ts';
import {
  boardDrawing,
  cyclesDrawing,
  isShuffle,
  LARGEST_SIDE,
  MOST_ON_A_BOARD,
  MOST_WITH_ARROWS,
  rectSchema,
  tilesDrawing,
} from './drawings.ts';

const LONGEST_SHUFFLE = 100_000;

function shuffleOf(least: number, most: number): Parameter<number[]> {
  const numbers = listOf(integer, 'pieces', most);
  return {
    expected: 'a shuffle of 0, 1, 2 and so on, such as [2, 0, 1]',
    read(value, context) {
      const shows = numbers.read(value, context);
      if (!shows || shows.length < least) return undefined;
      checkPermutation(shows);
      return shows;
    },
  };
}

const permutation = shuffleOf(0, LONGEST_SHUFFLE);
const swap = parameter<Swap>(
  'a pair of places, such as [0, 2]',
  (value) => !!asSwaps([value], Infinity),
);
const side = whole(1, LARGEST_SIDE);
const rect = parameter<Rect>('a tile with x, y, width and height', (value) =>
  v.is(rectSchema, value),
);
const sizeSchema = v.object({ width: v.number(), height: v.number() });

const size: Parameter<Size> = {
  ...parameter<Size>(
    'a tile with a width and a height above 0',
    (value) => v.is(sizeSchema, value) && value.width > 0 && value.height > 0,
  ),
  takesObject: unlessNames,
};

function onBoard(shows: readonly number[], swaps: Swap[]): Swap[] {
  if (asSwaps(swaps, shows.length)) return swaps;
  throw new InputError(`Each swap must be of two places from 0 to ${shows.length - 1}.`);
}

const USUAL = usualSettings(12, 0);

const settings = {
  width: optional(side, PICTURE_SIDE),
  height: optional(side, PICTURE_SIDE),
  tiles: optional(whole(1, MAX_TILES), USUAL.tiles),
  border: optional(anyNumber, USUAL.border),
  seed,
  side: optional(oneOf(['longer', 'any'])),
  band: optional(anyNumber),
  order: optional(oneOf(['largest', 'random', 'newest'])),
};

export const functions = {
  splitPicture: define(settings, (options) => splitPicture(options)),
  splitRolls: define(settings, (options) => splitListing(settle(options)).args().slice(1)),
  aspectRatio: define({ tile: size }, ({ tile }) => aspectRatio(tile)),
  exampleShuffle: define(
    { name: optional(named({ first: firstPuzzle, cycles: cyclesPuzzle }), firstPuzzle) },
    ({ name: puzzle }) => puzzle().shows,
  ),
  randomShuffle: define({ size: optional(whole(0, LONGEST_SHUFFLE), 8), seed }, ({ size, seed }) =>
    createRandom(seed).shuffled(inOrder(size)),
  ),
  fewestSwaps: define({ permutation }, ({ permutation }) => fewestSwaps(permutation)),
  cyclesOf: define({ permutation }, ({ permutation }) => cyclesOf(permutation)),
  afterSwaps: define(
    { permutation, swaps: listOf(swap, 'swaps', 10 * LONGEST_SHUFFLE) },
    ({ permutation, swaps }) => afterSwaps(permutation, onBoard(permutation, swaps)),
  ),
  drawTiles: define(
    { tiles: listOf(rect, 'tiles', MAX_TILES), width: optional(side), height: optional(side) },
    ({ tiles: given, ...size }, { show }) => {
      const tiles = given.map(({ x, y, width, height }) => ({ x, y, width, height }));
      const reach = (to: (tile: Rect) => number): number =>
        Math.min(LARGEST_SIDE, Math.max(1, max(tiles, to) ?? 1));
      const {
        width = reach((tile) => tile.x + tile.width),
        height = reach((tile) => tile.y + tile.height),
      } = size;
      show(tilesDrawing.of({ width, height, tiles }));
    },
  ),
  drawBoard: define(
    {
      permutation: shuffleOf(1, MOST_ON_A_BOARD),
      swaps: optional(listOf(swap, 'swaps', MAX_TILES)),
    },
    ({ permutation: shows, swaps }, { show }) =>
      show(boardDrawing.of({ shows, swaps: swaps && onBoard(shows, swaps) })),
  ),
  drawCycles: define(
    { permutation: shuffleOf(1, MOST_WITH_ARROWS) },
    ({ permutation: shows }, { show }) => show(cyclesDrawing.of({ shows })),
  ),
};

const gameSchema = v.object({ puzzle: puzzleSchema, moves: listSchema(swapSchema, MAX_TILES) });

export const sandboxes = {
  tiles(stored: unknown) {
    const { puzzle, moves } =
      stored === undefined
        ? { puzzle: makePuzzle('garden', 16, 1), moves: [] }
        : checked(gameSchema, stored, 'The sandbox');
    checkPuzzle(puzzle);
    checkSwaps(puzzle, moves);
    const { settings, shows } = puzzle;
    return { settings, tiles: splitPicture(settings), shuffle: shows, swaps: moves };
  },
};

export const followers = {
  'tiles/swaps'([shows, ...others]: readonly unknown[]) {
    const isBoard =
      Array.isArray(shows) &&
      shows.length > 1 &&
      shows.length <= MOST_ON_A_BOARD &&
      isShuffle(shows);
    return isBoard && others.length === 0 ? shows : undefined;
  },
  /** A tile, or the settings of a picture. */
  'tiles/rects'([first]: readonly unknown[]) {
    const whole = v.safeParse(rectSchema, { x: 0, y: 0, ...Object(first) });
    return whole.success && Math.min(whole.output.width, whole.output.height) >= 1
      ? whole.output
      : undefined;
  },
};
