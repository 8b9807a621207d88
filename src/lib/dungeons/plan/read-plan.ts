import { InputError } from '../../input-error.ts';
import { parseDungeon } from '../read/parse-dungeon.ts';
import { arrange } from './arrange.ts';
import type { Plan } from './plan.ts';

/** For a figure, which needs a real start. It brings in the parsers, so import it on demand. */
export function readPlan(text: string): Plan {
  const dungeon = parseDungeon(text);
  if (dungeon.rooms.some((room) => room.name === dungeon.start)) return arrange(dungeon);
  throw new InputError(dungeon.warnings[0]);
}
