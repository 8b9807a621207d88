import { budgetFor, hasNoKeys, hasNothingToDo } from './budget.ts';
import type { Setup } from './dungeon.ts';
import { PackedRules } from './fast/packed-rules.ts';
import type { Quest } from './quest.ts';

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

export function batchOf(quest: Quest, randomStart = false): Batch {
  const rules = new PackedRules(quest);
  const startRooms = randomStart ? [...rules.names.keys()] : [rules.names.indexOf(quest.start)];
  const batch = { rules, startRooms, budget: budgetFor(quest) };
  if (hasNothingToDo(quest)) return { ...batch, earlyAnswer: true };
  return hasNoKeys(quest) ? { ...batch, earlyAnswer: false } : batch;
}
