import * as v from 'valibot';
import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { createRandom } from '../random.ts';
import { listOf, wholeNumber } from '../schema.ts';
import { count } from '../words.ts';
import { holds, type Tap } from './algorithms/find-tile.ts';
import {
  cutShare,
  deepest,
  evenShares,
  sharesInTurn,
  shareTree,
  uncutParts,
  wholePicture,
  type Part,
  type Request,
} from './algorithms/share-out.ts';
import {
  PICTURE_NAMES,
  PICTURE_SIDE,
  pictureSchema,
  type PictureName,
} from './examples/pictures.ts';
import { FIRST_SHARE, randomShares, SQUARE } from './examples/shares.ts';

/** A spot that must be found in at most `limit` questions. */
export interface Star extends Tap {
  readonly limit: number;
}

export interface SharePuzzle {
  readonly picture: PictureName;
  readonly tiles: number;
  /** The most questions that any tap may take. */
  readonly limit: number;
  readonly stars: readonly Star[];
}

export const FIRST_SHARE_PUZZLE: SharePuzzle = { ...FIRST_SHARE, limit: 3, stars: [] };

const [MOST_TILES, MOST_QUESTIONS, MOST_STARS] = [16, 5, 3];
const LEVELS = [
  { name: 'Small', tiles: [6, 8], limit: 3, stars: 0 },
  { name: 'Large', tiles: [11, 14], limit: 4, stars: 0 },
  { name: 'A star', tiles: [7, 10], limit: 4, stars: 1 },
  { name: 'Two stars', tiles: [10, 13], limit: 5, stars: 2 },
  { name: 'Three stars', tiles: [13, MOST_TILES], limit: 5, stars: MOST_STARS },
];

const limitIn = (part: Request, { limit, stars }: SharePuzzle): number =>
  Math.min(limit, ...stars.filter((star) => holds(part, star)).map((star) => star.limit));

const isTooDeep = (part: Request, puzzle: SharePuzzle): boolean =>
  part.depth + Number(part.share > 1) > limitIn(part, puzzle);

/** Shares that win this part, as even as they can be, or undefined if there are none. */
export function winningShares(
  puzzle: SharePuzzle,
  part = wholePicture(SQUARE, puzzle.tiles),
): number[] | undefined {
  if (isTooDeep(part, puzzle) || part.share > 2 ** (puzzle.limit - part.depth)) return undefined;
  if (part.share === 1) return [];
  for (let fewer = evenShares(part); fewer > 0; fewer--) {
    for (const first of new Set([fewer, part.share - fewer])) {
      const [a, b] = cutShare(part, first);
      const inFirst = winningShares(puzzle, a);
      const inSecond = inFirst && winningShares(puzzle, b);
      if (inSecond) return [first, ...inFirst, ...inSecond];
    }
  }
  return undefined;
}

export interface SharePosition {
  readonly parts: readonly Part[];
  /** The part to cut now. */
  readonly next?: Part;
  /** A part that has lost the game. */
  readonly tooDeep?: Part;
}

export function positionAfter(puzzle: SharePuzzle, shares: readonly number[]): SharePosition {
  const inTurn = sharesInTurn(shares);
  const parts = shareTree(SQUARE, puzzle.tiles, (part) => {
    const first = inTurn(part);
    if (first !== undefined && first >= part.share)
      throw new InputError('One of the cuts does not fit its part.');
    return first;
  });
  if (parts.length !== 2 * shares.length + 1)
    throw new InputError('There are too many cuts for this board.');
  const uncut = uncutParts(parts);
  const tooDeep = uncut.find((part) => isTooDeep(part, puzzle));
  return { parts, tooDeep, next: tooDeep ? undefined : uncut.find(({ share }) => share > 1) };
}

function status(puzzle: SharePuzzle, shares: readonly number[]): GameStatus {
  if (!winningShares(puzzle)) throw new InputError('This puzzle cannot be won.');
  const { parts, next, tooDeep } = positionAfter(puzzle, shares);
  if (tooDeep) {
    const limit = limitIn(tooDeep, puzzle);
    const message =
      limit < puzzle.limit
        ? `The star is allowed only ${count(limit, 'question')}, and its part needs another cut. Undo, and try other shares.`
        : `All ${limit} questions are used, and a part still needs ${tooDeep.share} tiles. Undo, and try other shares.`;
    return { outcome: 'lost', message };
  }
  if (!next) {
    return {
      outcome: 'won',
      message: `${puzzle.tiles} tiles, and no tap takes more than ${count(deepest(parts), 'question')}.`,
    };
  }
  const message =
    shares.length === 0
      ? `The picture must become ${next.share} tiles. How many should each part get?`
      : `The marked part must become ${next.share} tiles. How many should each of its parts get?`;
  return { outcome: 'playing', message };
}

function generate(level: number, seed: number): SharePuzzle {
  const random = createRandom(seed);
  const {
    tiles: [least, most],
    limit,
    stars: wanted,
  } = LEVELS[level];
  for (;;) {
    const tiles = random.int(least, most);
    const stars = random
      .shuffled(uncutParts(shareTree(SQUARE, tiles, randomShares(random, limit))))
      .sort((a, b) => a.depth - b.depth)
      .slice(0, wanted)
      .map(({ x, y, width, height, depth }) => ({
        x: x + Math.floor(width / 2),
        y: y + Math.floor(height / 2),
        limit: depth,
      }));
    const puzzle = { picture: random.pick(PICTURE_NAMES), tiles, limit, stars };
    const evenSharesLose = shareTree(SQUARE, tiles).some((part) => isTooDeep(part, puzzle));
    if (wanted === 0 || (evenSharesLose && stars.every((star) => star.limit < limit)))
      return puzzle;
  }
}

const [pixel, questions] = [wholeNumber(0, PICTURE_SIDE - 1), wholeNumber(1, MOST_QUESTIONS)];

/** A move is the share of the first part. Parts are cut in the order of the calls. */
export const shareGame: GameRules<SharePuzzle, number> = {
  levels: LEVELS.map(({ name }, level) => `${level + 1}. ${name}`),
  puzzle: v.object({
    picture: pictureSchema,
    tiles: wholeNumber(2, MOST_TILES),
    limit: questions,
    stars: listOf(v.object({ x: pixel, y: pixel, limit: questions }), MOST_STARS),
  }),
  move: wholeNumber(1, MOST_TILES - 1),
  generate,
  status,
  hint(puzzle, shares) {
    const { parts, next } = positionAfter(puzzle, shares);
    const stuck = uncutParts(parts).find((part) => !winningShares(puzzle, part));
    if (stuck)
      return `The part with ${stuck.share} tiles has too few questions left. Undo the cut that made it.`;
    const first = next && winningShares(puzzle, next)?.[0];
    return first
      ? `Share these ${next.share} tiles as ${first} + ${next.share - first}.`
      : 'Every part is one tile.';
  },
};
