import { defineListing, type Listing } from '../../../listing.ts';
import { asCutTree, type Tap } from '../../algorithms/find-tile.ts';
import type { Part } from '../../algorithms/share-out.ts';
import javascript from './generated/find-tile.js.ts';
import pseudocode from './generated/find-tile.pseudo.ts';
import python from './generated/find-tile.py.ts';

const text = defineListing('findTile', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

export function findTileListing(parts: readonly Part[], { x, y }: Tap): Listing {
  return { ...text, args: () => [asCutTree(parts), x, y] };
}
