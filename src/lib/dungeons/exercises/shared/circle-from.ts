import { findReason, type Wait } from '../../algorithms/reason.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { prepare } from '../../prepared-dungeon.ts';

/** The circle, starting from the door that the learner picked first. */
export function circleFrom(plan: FloorPlan, done: readonly string[]): readonly Wait[] {
  const { circle } = findReason(prepare(plan));
  return circle[0].door === (done[0] ?? circle[0].door) ? circle : [...circle].reverse();
}
