import { bisectLeft } from 'd3-array';
import type { Level } from '../level.ts';
import { cutsNeeded } from './fewest-cuts.ts';

/** A level, and all the cuts that a player was allowed, in the order in which they were made. */
export interface PlayedGame {
  readonly segments: Level;
  readonly cuts: readonly number[];
}

/** Whether a perfect player, taking over after the first `made` cuts, would clear the level. */
export function canStillWin({ segments, cuts }: PlayedGame, made: number): boolean {
  const inOrder = cuts.slice(0, made).sort((a, b) => a - b);
  const left = segments.filter(
    ({ start, end }) => (inOrder[bisectLeft(inOrder, start)] ?? Infinity) > end,
  );
  return cutsNeeded(left) <= cuts.length - made;
}
