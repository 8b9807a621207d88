import { createRandom, type Random } from '../../random.ts';
import type { Level } from '../level.ts';
import { rowsNeeded } from '../rows.ts';
import { fromPairs, nameOf } from '../segment.ts';

/** "The fewest rows" follows this level. Going by end, or in the order listed, takes a row too many. */
export const ROWS_LEVEL: Level = fromPairs(
  [1, 8],
  [4, 9],
  [8, 12],
  [11, 18],
  [13, 19],
  [2, 5],
  [9, 17],
  [12, 20],
  [6, 10],
);

const LAST_END = 22;

/** Needs just this many rows. It is laid out row by row with small gaps, and then shuffled. */
export function packedLevel(random: Random, size: number, rows: number): Level {
  for (;;) {
    const ends = Array<number>(rows).fill(0);
    const level = Array.from({ length: size }, (_, at) => {
      const start = ends[at % rows] + random.int(1, 4);
      ends[at % rows] = start + random.int(2, 7);
      return { start, end: ends[at % rows] };
    });
    if (Math.max(...ends) > LAST_END || rowsNeeded(level) < rows) continue;
    if (new Set(level.map((each) => nameOf(each))).size === size) return random.shuffled(level);
  }
}

export const exampleRows = (seed: number): Level =>
  packedLevel(createRandom(seed), 10, 4 + (seed % 2));
