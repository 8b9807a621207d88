import { explain } from '../../input-error.ts';
import { batchOf, type Batch } from './batch.ts';
import type { Dungeon } from '../dungeon.ts';
import { prepare } from '../prepared-dungeon.ts';
import { walkDistribution, type WalkOdds } from '../algorithms/walk-distribution.ts';

export const BARS = 25;
const SHARE_ON_SHOW = 0.99;
const BAR_WIDTHS = [2, 4, 8, 20, 40, 80, 200, 400];

/** The chance of winning within each stretch of `barWidth` moves. */
export interface ExactBars extends WalkOdds {
  readonly bars: readonly number[];
  readonly barWidth: number;
}

/** Wins beyond the last bar are left out. */
export function toBars(winsAt: ArrayLike<number>, barWidth: number, total = 1): number[] {
  const bars = Array<number>(BARS).fill(0);
  const end = Math.min(winsAt.length, BARS * barWidth);
  for (let move = 0; move < end; move++) bars[Math.floor(move / barWidth)] += winsAt[move] / total;
  return bars;
}

/** Widths are even, because on a grid most rooms can be reached only on every other move. */
export function barWidthFor(moves: number): number {
  return BAR_WIDTHS.find((width) => width * BARS >= moves) ?? BAR_WIDTHS[BAR_WIDTHS.length - 1];
}

/** The exact distribution, or the message that says why it is too much work. */
export function exactBars(batch: Batch, maxWork?: number): ExactBars | string {
  try {
    const { winsAt, success, meanMoves } = walkDistribution(batch, maxWork);
    let sum = 0;
    const barWidth = barWidthFor(
      winsAt.findIndex((chance) => (sum += chance) >= success * SHARE_ON_SHOW),
    );
    return { success, meanMoves, barWidth, bars: toBars(winsAt, barWidth) };
  } catch (error) {
    return explain(error);
  }
}

/** The chance that the walk has won by each move, up to `budget`. */
export function chanceByMove(dungeon: Dungeon, budget: number): Float64Array {
  let sum = 0;
  const { winsAt } = walkDistribution({ ...batchOf(prepare(dungeon)), budget });
  return winsAt.map((chance) => (sum += chance));
}
