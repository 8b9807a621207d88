import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { parseDungeon } from '../read/parse-dungeon.ts';
import { findWarnings } from '../warnings.ts';
import { arrange } from './arrange.ts';
import type { Plan } from './plan.ts';

/** For a figure, which needs a real start. It brings in the parsers, so import it on demand. */
export function readPlan(text: string): Plan {
  const dungeon = parseDungeon(text);
  if (dungeon.rooms.some((room) => room.name === dungeon.start)) return arrange(dungeon);
  throw new InputError(dungeon.warnings[0]);
}

/** For the editor, where a bad start can be mended. The notes say what had to be guessed. */
export function openPlan(text: string): { plan: Plan; notes: string[] } {
  const dungeon = parseDungeon(text);
  const hasStart = dungeon.rooms.some((room) => room.name === dungeon.start);
  const plan = arrange(hasStart ? dungeon : { ...dungeon, start: dungeon.rooms[0].name });
  const lasting = findWarnings(plan);
  const notes = dungeon.warnings.filter((warning) => !lasting.includes(warning));
  return { plan, notes: hasStart ? notes : [...notes, `For now it is ${quote(plan.start)}.`] };
}
