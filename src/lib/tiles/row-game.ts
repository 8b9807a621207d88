import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { wholeNumber } from '../schema.ts';
import { count } from '../words.ts';
import { afterNeighbourSwaps, gapsOutOfOrder, inversionsOf } from './algorithms/inversions.ts';
import { MOST_STRIPS, randomRow, rowPuzzleSchema, type RowPuzzle } from './examples/rows.ts';

const LEVELS = [
  ['Numbered', 8],
  ['No numbers', 6],
  ['Nine strips', 9],
  ['Twelve strips', MOST_STRIPS],
] as const;

function status({ row }: RowPuzzle, gaps: readonly number[]): GameStatus {
  if (gaps.some((gap) => gap > row.length - 2)) {
    throw new InputError('One of the swaps does not fit this row.');
  }
  if (gapsOutOfOrder(afterNeighbourSwaps(row, gaps)).length > 0) {
    const message =
      gaps.length === 0
        ? 'Pick the line between two strips to swap them.'
        : `After ${count(gaps.length, 'swap')}, the picture is not whole yet.`;
    return { outcome: 'playing', message };
  }
  const fewest = inversionsOf(row).length;
  const message =
    gaps.length > fewest
      ? `Solved in ${count(gaps.length, 'swap')}. It can be done in ${fewest}.`
      : `Solved in ${count(gaps.length, 'swap')}. Nobody can do it in fewer.`;
  return { outcome: 'won', message };
}

/** A move is the gap whose two strips swap. */
export const rowGame: GameRules<RowPuzzle, number> = {
  levels: LEVELS.map(([name], level) => `${level + 1}. ${name}`),
  puzzle: rowPuzzleSchema,
  move: wholeNumber(0, MOST_STRIPS - 2),
  generate: (level, seed) => randomRow(seed, LEVELS[level][1]),
  status,
  hint({ row }, gaps) {
    const now = afterNeighbourSwaps(row, gaps);
    const gap = gapsOutOfOrder(now).at(0);
    return gap === undefined
      ? 'The picture is whole.'
      : `Strip ${now[gap]} belongs to the right of strip ${now[gap + 1]}. They have to swap some time, so do it now.`;
  },
};
