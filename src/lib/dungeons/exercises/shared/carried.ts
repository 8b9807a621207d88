import { explore } from '../../algorithms/state-search.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { prepare } from '../../prepared-dungeon.ts';
import type { Frequency } from './frequency.ts';

export const FOR_UPSTAIRS = ['copper key', 'silver key', 'glass key'];

/** For each of the keys, how often a walk that opens this floor is holding it when it stops. */
export function carried(plan: FloorPlan, keys: readonly string[] = FOR_UPSTAIRS): Frequency[] {
  const wins = explore(prepare(plan)).states.filter((state) => state.won);
  return keys.map((key) => {
    const holding = wins.filter(({ adventurer }) => adventurer.keys.has(key)).length;
    return holding === 0 ? 'never' : holding === wins.length ? 'always' : 'sometimes';
  });
}
