import { defineListing, type Listing } from '../../../listing.ts';
import { inOrder } from '../../algorithms/cycles.ts';
import { randomStreams } from '../../algorithms/split.ts';
import type { SplitSettings } from '../../settings.ts';
import javascript from './generated/split.js.ts';
import pseudocode from './generated/split.pseudo.ts';
import python from './generated/split.py.ts';

export const splitText = defineListing('splitPicture', {
  pseudocode,
  javascript: [javascript],
  python: [python],
});

/** With these arguments the programs cut the very board that the library does. */
function splitArgs(settings: SplitSettings): unknown[] {
  const { random, choices } = randomStreams(settings.seed);
  return [
    settings,
    inOrder(settings.tiles).map(() => random.float()),
    inOrder(2 * settings.tiles).map(() => choices.float()),
  ];
}

export function splitListing(settings: SplitSettings): Listing {
  return { ...splitText, args: () => splitArgs(settings) };
}
