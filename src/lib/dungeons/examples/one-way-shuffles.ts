import { finish } from '../../trace.ts';
import { floodFill } from '../flood.ts';
import type { Plan } from '../plan/plan.ts';
import { prepare } from '../quest.ts';
import { shuffleUntil } from '../shuffle.ts';
import { bestPath, explore, hopefulStates } from '../state-search.ts';

export const isSolvable = (plan: Plan): boolean => bestPath(explore(prepare(plan))) !== undefined;

export function foolsTheFlood(plan: Plan): boolean {
  return finish(floodFill(prepare(plan))).solved && !isSolvable(plan);
}

/** Solvable, and yet possible to lose. */
export function canBeLost(plan: Plan): boolean {
  const { states } = explore(prepare(plan));
  const { size } = hopefulStates(states);
  return size > 0 && size < states.length;
}

export const forkedDungeon = (seed: number): Plan =>
  shuffleUntil({ rooms: 7, locks: 2, oneWays: 2 }, seed, foolsTheFlood);

export const losableDungeon = (seed: number): Plan =>
  shuffleUntil({ rooms: 7, locks: 2, oneWays: 1 }, seed, canBeLost);
