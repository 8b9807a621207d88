import { defineListing, type Listing } from '../../../listing.ts';
import type { Level } from '../../level.ts';
import javascript from './generated/slide.js.ts';
import pseudocode from './generated/slide.pseudo.ts';
import python from './generated/slide.py.ts';

const text = defineListing('slideCuts', { pseudocode, javascript: [javascript], python: [python] });

export function slideListing(level: Level, cuts: readonly number[]): Listing {
  return { ...text, args: () => [level, cuts] };
}
