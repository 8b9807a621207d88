import { budgetFor, hasNoKeys, hasNothingToDo } from '../algorithms/budget.ts';
import type { Setup } from '../dungeon.ts';
import { PackedRules } from '../algorithms/fast/packed-rules.ts';
import type { PreparedDungeon } from '../prepared-dungeon.ts';

export interface BatchSetup extends Setup {
  /** Picks among all the rooms for each run. */
  readonly randomStart?: boolean;
}

/** What sampling the walk and working out its odds both start from. */
export interface Batch {
  readonly rules: PackedRules;
  readonly startRooms: readonly number[];
  readonly budget: number;
  /** Whether every walk wins, where that is known before the first move. */
  readonly earlyAnswer?: boolean;
}

export function batchOf(prepared: PreparedDungeon, randomStart = false): Batch {
  const rules = new PackedRules(prepared);
  const startRooms = randomStart ? [...rules.names.keys()] : [rules.names.indexOf(prepared.start)];
  const batch = { rules, startRooms, budget: budgetFor(prepared) };
  if (hasNothingToDo(prepared)) return { ...batch, earlyAnswer: true };
  return hasNoKeys(prepared) ? { ...batch, earlyAnswer: false } : batch;
}
