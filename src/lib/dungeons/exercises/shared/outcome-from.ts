import { finish } from '../../../trace.ts';
import { begin, usableExits } from '../../adventurer.ts';
import { floodFill } from '../../algorithms/flood.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { prepare } from '../../prepared-dungeon.ts';

export type Outcome = 'solved' | 'trapped' | 'gave-up' | 'bad-start';

export const NAMES = {
  solved: 'Solved',
  trapped: 'Trapped',
  'gave-up': 'Gave up',
  'bad-start': 'Bad start',
};
export const WHY = {
  solved: 'Every key and lock can be reached from there, and the budget is more than enough.',
  trapped: 'No exit can be used from there, so it cannot make a single move.',
  'gave-up': 'It can move, but some lock can never be opened. It walks until the budget is spent.',
  'bad-start': 'There is no such room.',
};

/** Every door here is two-way and the budget is ample, so the dice make no real difference. */
export function outcomeFrom(plan: FloorPlan, start: string): Outcome {
  const prepared = prepare(plan, { start });
  if (!prepared.rooms.has(start)) return 'bad-start';
  if (finish(floodFill(prepared)).solved) return 'solved';
  return usableExits(prepared, begin(prepared)).length === 0 ? 'trapped' : 'gave-up';
}
