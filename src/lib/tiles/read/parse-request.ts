import { InputError } from '../../input-error.ts';
import { PICTURE_SIDE } from '../examples/pictures.ts';
import { MOST_SHARED, SHORTEST_SIDE } from '../examples/shares.ts';
import type { Size } from '../rect.ts';
import { parseWholeNumbers } from './parse-whole-numbers.ts';

const FORM = 'Give the number of tiles, or that and a width and a height, such as 10, 600 × 400.';

/** `10`, or `10, 600 × 400`. */
export function parseRequest(text: string): { tiles: number } & Partial<Size> {
  const [tiles, ...sides] = parseWholeNumbers(text, 3, FORM);
  if (tiles === undefined || sides.length === 1) throw new InputError(FORM);
  if (tiles < 1 || tiles > MOST_SHARED) {
    throw new InputError(`This figure makes from 1 to ${MOST_SHARED} tiles, not ${tiles}.`);
  }
  const bad = sides.find((side) => side < SHORTEST_SIDE || side > PICTURE_SIDE);
  if (bad !== undefined) {
    throw new InputError(
      `Each side must be from ${SHORTEST_SIDE} to ${PICTURE_SIDE} pixels, not ${bad}.`,
    );
  }
  return sides.length > 0 ? { tiles, width: sides[0], height: sides[1] } : { tiles };
}
