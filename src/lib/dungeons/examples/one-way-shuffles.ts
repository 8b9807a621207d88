import { finish } from '../../trace.ts';
import { floodFill } from '../algorithms/flood.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleUntil } from './shuffle.ts';
import { bestPath, explore, hopefulStates } from '../algorithms/state-search.ts';

export const isSolvable = (plan: FloorPlan): boolean =>
  bestPath(explore(prepare(plan))) !== undefined;

export function foolsTheFlood(plan: FloorPlan): boolean {
  return finish(floodFill(prepare(plan))).solved && !isSolvable(plan);
}

/** Solvable, and yet possible to lose. */
export function canBeLost(plan: FloorPlan): boolean {
  const { states } = explore(prepare(plan));
  const { size } = hopefulStates(states);
  return size > 0 && size < states.length;
}

export const forkedDungeon = (seed: number): FloorPlan =>
  shuffleUntil({ rooms: 7, locks: 2, oneWays: 2 }, seed, foolsTheFlood);

export const losableDungeon = (seed: number): FloorPlan =>
  shuffleUntil({ rooms: 7, locks: 2, oneWays: 1 }, seed, canBeLost);
