import { createRandom, type Random } from '../random.ts';
import { inOrder, withCycles } from './cycles.ts';
import { usualSettings, type PictureName } from './pictures.ts';
import type { SplitSettings } from './settings.ts';
import { comfortableSettings, makePuzzle, type Puzzle } from './puzzle.ts';

/** The first board of the game, which the next lesson cuts up again. */
export const firstPuzzle = (): Puzzle => makePuzzle('balloons', 6, 259);

export function puzzleWithCycles(
  picture: PictureName,
  lengths: readonly number[],
  random: Random,
): Puzzle {
  const tiles = lengths.reduce((sum, length) => sum + length);
  const shows = withCycles(lengths, random.shuffled(inOrder(tiles)));
  return { picture, settings: comfortableSettings(tiles, random.seed()), shows };
}

/** The board of the lesson on swaps. */
export const cyclesPuzzle = (): Puzzle => puzzleWithCycles('reef', [4, 3, 2], createRandom(2));

/** A border so thick that the splitting runs out of tiles before it has enough. */
export const thickBorder = (): SplitSettings => ({ ...usualSettings(30, 3), border: 44 });

/** The seed on which the rival rules are first shown. */
export const COMPARISON_SEED = 6;
