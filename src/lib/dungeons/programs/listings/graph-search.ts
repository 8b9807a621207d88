import { defineListing, type Listing } from '../../../listing.ts';
import type { Order } from '../../algorithms/graph-search.ts';
import { adjacencyLists, type Labyrinth } from '../../labyrinth.ts';
import javascript from './generated/graph-search.js.ts';
import pseudocode from './generated/graph-search.pseudo.ts';
import python from './generated/graph-search.py.ts';

const text = defineListing('findRoute', { pseudocode, javascript: [javascript], python: [python] });

export function graphSearchListing(labyrinth: Labyrinth, order: Order): Listing {
  const { start, goal } = labyrinth;
  return { ...text, args: () => [adjacencyLists(labyrinth), start, goal, order === 'dive'] };
}
