import { defineListing, type Listing } from '../../../listing.ts';
import type { Peaks } from '../../peaks.ts';
import javascript from './generated/running-best.js.ts';
import pseudocode from './generated/running-best.pseudo.ts';
import python from './generated/running-best.py.ts';

const text = defineListing('highest', { pseudocode, javascript: [javascript], python: [python] });

export function runningBestListing(peaks: Peaks): Listing {
  return { ...text, args: () => [peaks] };
}
