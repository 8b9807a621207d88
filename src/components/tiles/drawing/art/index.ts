import type { PictureName } from '$lib/tiles/examples/pictures.ts';
import { balloons } from './balloons.ts';
import { garden } from './garden.ts';
import { reef } from './reef.ts';
import { town } from './town.ts';

/** Each draws one SVG file when the site is built. No page loads this code. */
export const painters: Readonly<Record<PictureName, () => string>> = {
  town,
  reef,
  balloons,
  garden,
};
