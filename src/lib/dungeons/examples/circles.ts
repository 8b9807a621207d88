import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { findReason } from '../algorithms/reason.ts';
import { shuffleUntil } from './shuffle.ts';

/** A dungeon whose only fault is one circle of two keys. Its third lock opens. */
export function circleDungeon(seed: number): FloorPlan {
  return shuffleUntil({ rooms: 11, locks: 3 }, seed, (plan) => {
    const prepared = prepare(plan);
    const { circle, reached } = findReason(prepared);
    return circle.length === 2 && prepared.lockedRooms.some((room) => reached.has(room));
  });
}
