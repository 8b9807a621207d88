import { defineListing, type Listing } from '../../../listing.ts';
import type { Size } from '../../rect.ts';
import javascript from './generated/share-out.js.ts';
import pseudocode from './generated/share-out.pseudo.ts';
import python from './generated/share-out.py.ts';

const text = defineListing('splitInto', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function shareOutListing({ width, height }: Size, tiles: number): Listing {
  return { ...text, args: () => [{ x: 0, y: 0, width, height }, tiles] };
}
