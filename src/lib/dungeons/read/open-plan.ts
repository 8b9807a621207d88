import { quote } from '../../words.ts';
import { parseDungeon } from './parse-dungeon.ts';
import { findWarnings } from './warnings.ts';
import { arrange } from '../algorithms/layout/arrange.ts';
import type { FloorPlan } from '../floor-plan.ts';

export interface OpenedPlan {
  readonly plan: FloorPlan;
  /** Likely slips that the plan still has. */
  readonly warnings: string[];
  /** What had to be guessed. */
  readonly notes: string[];
  /** Set if the start was no room. The plan then starts in its first. */
  readonly badStart?: string;
}

/** Reads a dungeon and lays it out. */
export function openPlan(text: string): OpenedPlan {
  const dungeon = parseDungeon(text);
  const hasStart = dungeon.rooms.some((room) => room.name === dungeon.start);
  const plan = arrange(hasStart ? dungeon : { ...dungeon, start: dungeon.rooms[0].name });
  const warnings = findWarnings(plan);
  const notes = dungeon.warnings.filter((warning) => !warnings.includes(warning));
  if (hasStart) return { plan, warnings, notes };
  notes.push(`For now it is ${quote(plan.start)}.`);
  return { plan, warnings, notes, badStart: dungeon.warnings[0] };
}
