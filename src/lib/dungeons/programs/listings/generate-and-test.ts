import { defineListing, type Listing } from '../../../listing.ts';
import { attemptOf, type ShuffleSettings } from '../../algorithms/generate-and-test.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { withRolls } from '../arguments.ts';
import javascript from './generated/generate-and-test.js.ts';
import pseudocode from './generated/generate-and-test.pseudo.ts';
import python from './generated/generate-and-test.py.ts';
import javascriptWalk from './generated/walk.js.ts';
import pythonWalk from './generated/walk.py.ts';

const text = defineListing('generateAndTest', {
  pseudocode,
  javascript: [javascript, javascriptWalk],
  python: [python, pythonWalk],
});

/** Each comes with thousands of rolls, and a program has about a second. */
export const SHUFFLES_GIVEN = 12;

/** `attempts` is how many the figure needed. */
export function generateAndTestListing(settings: ShuffleSettings, attempts: number): Listing {
  const shuffle = (attempt: number): unknown =>
    withRolls(prepare(attemptOf(settings, attempt)), settings.seed, attempt);
  return {
    ...text,
    args: () => [
      Array.from({ length: SHUFFLES_GIVEN }, (_, at) => shuffle(at + 1)),
      settings.checker,
    ],
    caveat:
      attempts > SHUFFLES_GIVEN
        ? `This program is given only the first ${SHUFFLES_GIVEN} shuffles.`
        : undefined,
  };
}
