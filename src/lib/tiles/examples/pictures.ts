import * as v from 'valibot';
import type { Schema } from '../../schema.ts';
import { USUAL_BAND, type SplitSettings } from '../settings.ts';

export const PICTURE_NAMES = ['town', 'reef', 'balloons', 'garden'] as const;

export type PictureName = (typeof PICTURE_NAMES)[number];

export const PICTURE_TITLES: Readonly<Record<PictureName, string>> = {
  town: 'Hillside town',
  reef: 'Coral reef',
  balloons: 'Balloons over fields',
  garden: 'Night garden',
};

/** Every built-in picture is a square of this many pixels. */
export const PICTURE_SIDE = 600;

export const pictureSchema: Schema<PictureName> = v.picklist(PICTURE_NAMES);

/** How the game cuts a built-in picture. */
export function usualSettings(tiles: number, seed: number): SplitSettings {
  const [width, height] = [PICTURE_SIDE, PICTURE_SIDE];
  return {
    width,
    height,
    tiles,
    border: 4,
    seed,
    side: 'longer',
    band: USUAL_BAND,
    order: 'largest',
  };
}
