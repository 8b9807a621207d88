import type { Random } from '../../random.ts';
import type { ShareRule } from '../algorithms/share-out.ts';
import { PICTURE_SIDE, type PictureName } from './pictures.ts';

export const SQUARE = { width: PICTURE_SIDE, height: PICTURE_SIDE };

/** What the figures have room for. */
export const [MOST_SHARED, MOST_SEARCHED, SHORTEST_SIDE] = [16, 32, 200];

/** The board of the lesson on recursion. */
export const FIRST_SHARE: { readonly picture: PictureName; readonly tiles: number } = {
  picture: 'reef',
  tiles: 7,
};

/** Any shares that keep the tree within this depth. */
export function randomShares(random: Random, limit: number): ShareRule {
  return ({ share, depth }) => {
    const most = Math.min(share - 1, 2 ** (limit - depth - 1));
    return random.int(share - most, most);
  };
}
