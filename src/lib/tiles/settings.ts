import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import { seedSchema, wholeNumber, type Schema } from '../schema.ts';
import { formatNumber } from '../words.ts';

export interface SplitOptions {
  width: number;
  height: number;
  tiles: number;
  border: number;
  seed: number;
  /** Which side to cut across. The longer one, unless given. */
  side?: 'longer' | 'any';
  /** The middle part of a side in which a cut may fall, in per cent. 60, unless given. */
  band?: number;
  /** Which tile to split next. The largest, unless given. */
  order?: 'largest' | 'random' | 'newest';
}

export type SplitSettings = Required<SplitOptions>;

export const MAX_TILES = 10_000;
export const MAX_TILES_ON_A_BOARD = 200;
export const MAX_PICTURE_SIDE = 2048;
export const MAX_BORDER = 60;
export const USUAL_BAND = 60;

function checkWhole(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 1) {
    throw new InputError(`The ${name} must be a whole number, at least 1, not ${value}.`);
  }
}

/** Fills in the defaults, and throws `InputError` for an option that makes no sense. */
export function settle(options: SplitOptions): SplitSettings {
  if (typeof options !== 'object' || options === null) {
    throw new InputError('Expected options: width, height, tiles, border and seed.');
  }
  const { width, height, tiles, border, seed } = options;
  const { side = 'longer', band = USUAL_BAND, order = 'largest' } = options;
  checkWhole('width', width);
  checkWhole('height', height);
  checkWhole('number of tiles', tiles);
  if (tiles > MAX_TILES) {
    throw new InputError(`That is over the limit of ${formatNumber(MAX_TILES)} tiles.`);
  }
  if (!Number.isFinite(border) || border < 1) {
    throw new InputError(`The border must be at least 1, not ${border}.`);
  }
  if (!Number.isFinite(band) || band < 0 || band > 100) {
    throw new InputError(`The band must be from 0 to 100 per cent, not ${band}.`);
  }
  if (side !== 'longer' && side !== 'any') {
    throw new InputError(`The side must be “longer” or “any”, not “${side}”.`);
  }
  if (order !== 'largest' && order !== 'random' && order !== 'newest') {
    throw new InputError(`The order must be “largest”, “random” or “newest”, not “${order}”.`);
  }
  return { width, height, tiles, border, seed, side, band, order };
}

export const settingsSchema: Schema<SplitSettings> = v.object({
  width: wholeNumber(1, MAX_PICTURE_SIDE),
  height: wholeNumber(1, MAX_PICTURE_SIDE),
  tiles: wholeNumber(2, MAX_TILES_ON_A_BOARD),
  border: wholeNumber(1, MAX_BORDER),
  seed: seedSchema,
  side: v.picklist(['longer', 'any']),
  band: wholeNumber(0, 100),
  order: v.picklist(['largest', 'random', 'newest']),
});
