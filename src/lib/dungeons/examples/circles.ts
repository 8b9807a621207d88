import type { Plan } from '../plan/plan.ts';
import { prepare } from '../quest.ts';
import { findReason } from '../reason.ts';
import { shuffleUntil } from '../shuffle.ts';

/** A dungeon whose only fault is one circle of two keys. Its third lock opens. */
export function circleDungeon(seed: number): Plan {
  return shuffleUntil({ rooms: 11, locks: 3 }, seed, (plan) => {
    const quest = prepare(plan);
    const { circle, reached } = findReason(quest);
    return circle.length === 2 && quest.lockedRooms.some((room) => reached.has(room));
  });
}
