import { createRandom, type Random } from '../../random.ts';
import { inOrder, withCycles, type Shuffle } from '../algorithms/cycles.ts';
import { usualSettings, type PictureName } from './pictures.ts';
import type { Rect } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';
import { splitPicture } from '../algorithms/split.ts';
import { comfortableSettings, makePuzzle, type Puzzle } from '../puzzle.ts';

/** The first board of the game, which the next lesson cuts up again. */
export const firstPuzzle = (): Puzzle => makePuzzle('balloons', 6, 259);

const SHUFFLES_TRIED = 20;

/** Long arrows cross in the middle of the board, where they are hard to follow. */
function tangle(shows: Shuffle, places: readonly Rect[]): number {
  const squaredLength = (a: Rect, b: Rect): number =>
    (a.x - b.x + (a.width - b.width) / 2) ** 2 + (a.y - b.y + (a.height - b.height) / 2) ** 2;
  return shows.reduce((sum, home, place) => sum + squaredLength(places[place], places[home]), 0);
}

export function puzzleWithCycles(
  picture: PictureName,
  lengths: readonly number[],
  random: Random,
): Puzzle {
  const tiles = lengths.reduce((sum, length) => sum + length);
  const settings = comfortableSettings(tiles, random.seed());
  const places = splitPicture(settings);
  const [shows] = inOrder(SHUFFLES_TRIED)
    .map(() => withCycles(lengths, random.shuffled(inOrder(tiles))))
    .sort((a, b) => tangle(a, places) - tangle(b, places));
  return { picture, settings, shows };
}

/** The board of the lesson on swaps. */
export const cyclesPuzzle = (): Puzzle => puzzleWithCycles('reef', [4, 3, 2], createRandom(2));

/** A border so thick that the splitting runs out of tiles before it has enough. */
export const thickBorder = (): SplitSettings => ({ ...usualSettings(30, 3), border: 44 });

/** The seed on which the rival rules are first shown. */
export const COMPARISON_SEED = 6;
