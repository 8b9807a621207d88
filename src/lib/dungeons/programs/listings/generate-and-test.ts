import { defineListing, type Listing } from '../../../listing.ts';
import { attemptOf, type ShuffleSettings } from '../../algorithms/generate-and-test.ts';
import type { FloorPlan } from '../../floor-plan.ts';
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

export const shufflesGiven = (settings: ShuffleSettings): FloorPlan[] =>
  Array.from({ length: SHUFFLES_GIVEN }, (_, at) => attemptOf(settings, at + 1));

/** `attempts` is how many the figure needed. */
export function generateAndTestListing(settings: ShuffleSettings, attempts: number): Listing {
  return {
    ...text,
    args: () => [
      shufflesGiven(settings).map((plan, at) => withRolls(prepare(plan), settings.seed, at + 1)),
      settings.checker,
    ],
    caveat:
      attempts > SHUFFLES_GIVEN
        ? `This program is given only the first ${SHUFFLES_GIVEN} shuffles.`
        : undefined,
  };
}
