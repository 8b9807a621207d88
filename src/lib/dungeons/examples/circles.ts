import type { Plan } from '../plan/plan.ts';
import { prepare } from '../quest.ts';
import { findReason } from '../reason.ts';
import { shuffleUntil } from '../shuffle.ts';

/** A dungeon whose only fault is one circle of two keys. */
export function circleDungeon(seed: number): Plan {
  return shuffleUntil({ rooms: 11, locks: 3 }, seed, (plan) => {
    const { circle, waits, keys } = findReason(prepare(plan));
    return circle.length === 2 && waits.length === 2 && keys.length === 1;
  });
}
