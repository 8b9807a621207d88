import { InputError } from '../input-error.ts';
import { createRandom, deriveSeed } from '../random.ts';
import { findLookAlikes, type Pixels } from './algorithms/look-alikes.ts';
import { sizeText } from './narrate/names.ts';
import type { PictureName } from './examples/pictures.ts';
import type { Puzzle } from './puzzle.ts';
import type { SplitSettings } from './settings.ts';
import { shuffle } from './algorithms/shuffle.ts';
import { BORDERS_TO_SPLIT, splitPicture } from './algorithms/split.ts';

export type Recipe = Omit<SplitSettings, 'width' | 'height'>;

/** A puzzle from any picture, with its look-alikes fixed. Throws `InputError` if there is none. */
export function puzzleFromPixels(pixels: Pixels, recipe: Recipe, picture?: PictureName): Puzzle {
  const settings = { ...recipe, width: pixels.width, height: pixels.height };
  const tiles = splitPicture(settings);
  if (tiles.length < 2) {
    throw new InputError(
      `This picture is ${sizeText(pixels)} pixels: too small to split. With a border of ${recipe.border}, one side must be at least ${BORDERS_TO_SPLIT * recipe.border}.`,
    );
  }
  const found = findLookAlikes(pixels, tiles, settings.border);
  const looks = new Set(found).size;
  if (looks === 1) {
    throw new InputError(
      'This picture is too plain to make a puzzle: its tiles all look alike. Try one with more detail.',
    );
  }
  const groups = looks < tiles.length ? found : undefined;
  const random = createRandom(deriveSeed(settings.seed, 'shuffle'));
  return { picture, settings, shows: shuffle(tiles.length, random, groups), groups };
}

export function describePuzzle({ settings, shows, groups = [] }: Puzzle): string {
  const board = `${sizeText(settings)} pixels in ${shows.length} tiles`;
  const shortfall =
    shows.length < settings.tiles ? `, since none is large enough to split again` : '';
  const alike = groups.filter(
    (group) => groups.indexOf(group) !== groups.lastIndexOf(group),
  ).length;
  const looks = alike
    ? `${alike} pieces have a look-alike. Look-alikes count as right in each other’s places.`
    : 'No two pieces look alike.';
  return `${board}${shortfall}. ${looks}`;
}
