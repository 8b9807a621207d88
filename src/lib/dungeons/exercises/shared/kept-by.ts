import { explore, hopefulStates } from '../../algorithms/state-search.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { prepare } from '../../prepared-dungeon.ts';
import type { Frequency } from './frequency.ts';

/** The budget is enough for so few rooms, so the walk fails a good dungeon only by getting stuck. */
export function keptBy(plan: FloorPlan, start: string): Record<'search' | 'walk', Frequency> {
  const { states } = explore(prepare(plan, { start }));
  const { size } = hopefulStates(states);
  if (size === 0) return { search: 'never', walk: 'never' };
  return { search: 'always', walk: size < states.length ? 'sometimes' : 'always' };
}

export const WHY = {
  never: 'From there it cannot be won, and neither checker ever says yes by mistake.',
  sometimes:
    'From there it can be won, but a player can get stuck behind a one-way door. The search avoids that, and the wanderer may not.',
  always: 'From there it can be won, and nobody can get stuck, so the wanderer gets there too.',
};
