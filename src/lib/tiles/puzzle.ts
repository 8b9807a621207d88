import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import { createRandom } from '../random.ts';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { checkPermutation, type Shuffle, type Swap } from './algorithms/cycles.ts';
import type { Groups } from './algorithms/look-alikes.ts';
import { wrongPlaces } from './algorithms/par.ts';
import {
  PICTURE_SIDE,
  pictureSchema,
  usualSettings,
  type PictureName,
} from './examples/pictures.ts';
import { MAX_TILES_ON_A_BOARD, settingsSchema, type SplitSettings } from './settings.ts';
import { shuffle } from './algorithms/shuffle.ts';
import { splitPicture } from './algorithms/split.ts';

export interface Puzzle {
  /** Missing when the picture is the player's own photo. */
  readonly picture?: PictureName;
  readonly settings: SplitSettings;
  readonly shows: Shuffle;
  /** Missing when no two pieces look alike. */
  readonly groups?: Groups;
}

const placeSchema = wholeNumber(0, MAX_TILES_ON_A_BOARD - 1);

export const swapSchema: Schema<Swap> = v.strictTuple([placeSchema, placeSchema]);

/** Only a puzzle on a built-in picture can be stored or linked. */
export const puzzleSchema: Schema<Puzzle> = v.object({
  picture: pictureSchema,
  settings: settingsSchema,
  shows: listOf(placeSchema, MAX_TILES_ON_A_BOARD),
  groups: v.optional(listOf(placeSchema, MAX_TILES_ON_A_BOARD)),
});

export function checkPuzzle({ picture, settings, shows, groups }: Puzzle): void {
  checkPermutation(shows);
  const tiles = splitPicture(settings).length;
  const fitsPicture = settings.width === PICTURE_SIDE && settings.height === PICTURE_SIDE;
  if (shows.length !== tiles || (groups && groups.length !== tiles) || (picture && !fitsPicture)) {
    throw new InputError('The pieces of this puzzle do not fit its board.');
  }
  if (wrongPlaces(shows, groups).length === 0) throw new InputError('This puzzle starts solved.');
}

export function checkSwaps({ shows }: Puzzle, swaps: readonly Swap[]): void {
  if (swaps.some(([a, b]) => a === b || Math.max(a, b) >= shows.length)) {
    throw new InputError('One of the swaps does not fit this board.');
  }
}

const BOARDS_TRIED = 12;

/** Of a few boards, the one whose thinnest tile is easiest to pick with a finger. */
export function comfortableSettings(tiles: number, seed: number): SplitSettings {
  const random = createRandom(seed);
  const boards = Array.from({ length: BOARDS_TRIED }, () => {
    const settings = usualSettings(tiles, random.seed());
    const sides = splitPicture(settings).flatMap(({ width, height }) => [width, height]);
    return { settings, thinnest: Math.min(...sides) };
  });
  return boards.sort((a, b) => b.thinnest - a.thinnest)[0].settings;
}

export function makePuzzle(picture: PictureName, tiles: number, seed: number): Puzzle {
  const settings = comfortableSettings(tiles, seed);
  return { picture, settings, shows: shuffle(tiles, createRandom(seed)) };
}
