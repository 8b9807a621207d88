import { busiestPoint, crowdAt } from './algorithms/crowds.ts';
import type { Level } from './level.ts';
import { touch, type Segment } from './segment.ts';

/** Each segment's row, from 0, or undefined while it is not hung. */
export type Rows = readonly (number | undefined)[];

/** Rows have letters, since a sentence about them is full of numbers already. */
export const rowName = (row: number): string =>
  (row < 26 ? '' : rowName(Math.floor(row / 26) - 1)) + String.fromCharCode(65 + (row % 26));

export const rowsUsed = (rows: Rows): number => Math.max(-1, ...rows.map((row) => row ?? -1)) + 1;

export const rowsNeeded = (level: Level): number => crowdAt(level, busiestPoint(level));

/** A segment of this row that the one at `index` would touch. */
export const blockerIn = (
  level: Level,
  rows: Rows,
  index: number,
  row: number,
): Segment | undefined =>
  level.find((other, at) => at !== index && rows[at] === row && touch(other, level[index]));

/** The indices, in order of one end. On a tie, the one listed first. */
export const orderBy = (level: Level, side: keyof Segment): number[] =>
  [...level.keys()].sort((a, b) => level[a][side] - level[b][side]);

/** Hangs the segments in this order, each in the first row in which it touches nothing. */
export function inFirstFreeRows(level: Level, order: readonly number[]): number[] {
  const rows = level.map(() => -1);
  for (const index of order) {
    let row = 0;
    while (blockerIn(level, rows, index, row)) row++;
    rows[index] = row;
  }
  return rows;
}
