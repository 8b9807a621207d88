import { record } from '../../../trace.ts';
import { cutsNeeded } from '../../algorithms/fewest-cuts.ts';
import { levelWhere } from '../../examples/levels.ts';
import type { Level } from '../../level.ts';
import { sortThenSweep } from '../../algorithms/sort-then-sweep.ts';

/** A level on which the sweep has to move left at least twice. */
export function sweepLevel(seed: number, size: number, cuts: number): Level {
  const movesLeft = (level: Level): number =>
    record(sortThenSweep(level)).steps.filter(({ label }) => label === 'move-left').length;
  return levelWhere(seed, size, (level) => cutsNeeded(level) === cuts && movesLeft(level) >= 2);
}
