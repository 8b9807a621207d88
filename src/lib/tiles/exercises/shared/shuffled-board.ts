import { createRandom } from '../../../random.ts';
import { puzzleWithCycles } from '../../examples/puzzles.ts';
import { PICTURE_NAMES } from '../../examples/pictures.ts';
import type { Puzzle } from '../../puzzle.ts';

/** A board whose cycles have one of these lists of lengths. */
export function shuffledBoard(seed: number, shapes: readonly (readonly number[])[]): Puzzle {
  const random = createRandom(seed);
  return puzzleWithCycles(random.pick(PICTURE_NAMES), random.pick(shapes), random);
}
