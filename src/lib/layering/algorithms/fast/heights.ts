import { groupByLevel, sameSequence, sortEach } from '../steps.ts';
import type { Sequence, Table } from '../../table.ts';

/**
 * The layer where each pattern lands, without falling through the layers one by one. Only the
 * highest copy of a pattern can stop anything, so one height for each pattern is enough.
 */
export function fallLevels(sequence: Sequence, table: Table): number[] {
  const used = [...new Set(sequence)];
  const obstacles: number[][] = [];
  for (const pattern of used) {
    const clear = new Set(table[pattern]);
    obstacles[pattern] = used.filter((other) => !clear.has(other));
  }
  const heights = new Int32Array(table.length);
  return sequence.map((pattern) => {
    let level = 0;
    for (const other of obstacles[pattern]) level = Math.max(level, heights[other]);
    heights[pattern] = level + 1;
    return level;
  });
}

export const fallenLayers = (sequence: Sequence, table: Table): number[][] =>
  sortEach(groupByLevel(sequence, fallLevels(sequence, table)));

export const equalUpToSwaps = (a: Sequence, b: Sequence, table: Table): boolean =>
  sameSequence(fallenLayers(a, table).flat(), fallenLayers(b, table).flat());
