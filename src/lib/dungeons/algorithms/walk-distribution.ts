import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../words.ts';
import type { Batch } from '../experiments/batch.ts';
import { buildMoveTable, type MoveTable } from './fast/move-table.ts';

/** The limit on states × budget. */
export const MAX_ODDS_WORK = 500_000_000;
const MOST_EXITS_ON_AVERAGE = 8;
/** Below this a chance changes no digit of the answer, and tiny numbers are slow to multiply. */
const NEGLIGIBLE = 1e-30;

export interface WalkOdds {
  success: number;
  meanMoves: number;
}

export interface Distribution extends WalkOdds {
  /** The chance of winning after exactly this many moves. */
  readonly winsAt: Float64Array;
}

/** Shares each state's chance among its exits. Returns how much of it moved. */
function pushForward({ first, next }: MoveTable, from: Float64Array, to: Float64Array): number {
  let moved = 0;
  to.fill(0);
  for (let state = 0; state < from.length; state++) {
    const begin = first[state];
    const end = first[state + 1];
    if (from[state] < NEGLIGIBLE || begin === end) continue;
    const share = from[state] / (end - begin);
    for (let move = begin; move < end; move++) to[next[move]] += share;
    moved += from[state];
  }
  return moved;
}

export function walkDistribution(batch: Batch, maxWork = MAX_ODDS_WORK): Distribution {
  const { rules, startRooms, budget, earlyAnswer } = batch;
  const winsAt = new Float64Array(budget + 1);
  if (earlyAnswer !== undefined) {
    winsAt[0] = Number(earlyAnswer);
    return { success: winsAt[0], meanMoves: 0, winsAt };
  }
  const states = Math.floor(maxWork / budget);
  const moves = states * MOST_EXITS_ON_AVERAGE;
  const table = buildMoveTable(rules, startRooms, { states, moves });
  if (!table) {
    throw new InputError(
      `This dungeon is over the limit for exact odds: states × budget can be at most ${formatNumber(maxWork)}, which here allows ${formatNumber(states)} states and ${formatNumber(moves)} moves between them. Sample some walks instead.`,
    );
  }

  const winning = [...table.won.keys()].filter((state) => table.won[state]);
  let now = new Float64Array(table.won.length);
  let later = new Float64Array(table.won.length);
  for (const state of table.starts) now[state] += 1 / startRooms.length;
  let meanMoves = 0;
  for (let move = 0; ; move++) {
    for (const state of winning) winsAt[move] += now[state];
    const moved = move < budget ? pushForward(table, now, later) : 0;
    if (moved === 0) break;
    meanMoves += moved;
    [now, later] = [later, now];
  }
  const success = winsAt.reduce((sum, chance) => sum + chance, 0);
  return { success: Math.min(1, success), meanMoves, winsAt };
}
