import { quote } from '../../words.ts';
import { arrange } from '../algorithms/layout/arrange.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { findWarnings } from './find-warnings.ts';
import { readDungeon } from './parse-dungeon.ts';

export interface OpenedPlan {
  readonly plan: FloorPlan;
  /** Likely slips, in the text or in the plan. */
  readonly warnings: string[];
  /** What had to be guessed or was not read. The plan alone cannot tell this. */
  readonly notes: string[];
  /** Set if the start was no room. The plan then starts in its first. */
  readonly badStart?: string;
}

/** Reads a dungeon and lays it out. */
export function openPlan(text: string): OpenedPlan {
  const { dungeon, unread, guesses } = readDungeon(text);
  const hasStart = dungeon.rooms.some((room) => room.name === dungeon.start);
  const plan = arrange(hasStart ? dungeon : { ...dungeon, start: dungeon.rooms[0].name });
  const warnings = [...unread, ...findWarnings(plan)];
  const notes = [...guesses, ...unread];
  if (hasStart) return { plan, warnings, notes };
  const [badStart] = findWarnings(dungeon);
  notes.push(badStart, `For now it is ${quote(plan.start)}.`);
  return { plan, warnings, notes, badStart };
}
