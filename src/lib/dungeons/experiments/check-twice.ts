import { createPicker } from '../algorithms/walk-random.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { record } from '../../trace.ts';
import { count } from '../../words.ts';
import { walk } from '../algorithms/walk.ts';

export interface CheckStep {
  readonly label: 'before' | 'checked' | 'again';
  /** The game's own dungeon, as the check has left it. */
  readonly plan: FloorPlan;
  readonly sentence: string;
}

export const CHECK_SEED = 1;

const ANSWERS = {
  solved: 'solved',
  trapped: 'trapped',
  'gave-up': 'gave up',
  'no-keys': 'no keys',
  'bad-start': 'bad start',
};

/** Two checks in a row. Without copies, what the walk takes and opens is gone from the game. */
export function checkTwice(first: FloorPlan, onCopies: boolean): CheckStep[] {
  const contents = ({ rooms }: FloorPlan): string => {
    const keys = rooms.flatMap((room) => room.keys).length;
    return `${count(keys, 'key')} and ${count(rooms.filter((room) => room.locked.length > 0).length, 'lock')}`;
  };
  const check = (label: 'checked' | 'again', plan: FloorPlan): CheckStep => {
    const { steps, result } = record(walk(prepare(plan), { pick: createPicker(CHECK_SEED) }));
    const { keys, openRooms } = steps[steps.length - 1].adventurer;
    const rooms = plan.rooms.map((room) => ({
      ...room,
      keys: room.keys.filter((key) => !keys.has(key)),
      locked: openRooms.has(room.name) ? [] : room.locked,
    }));
    const after = onCopies ? plan : { ...plan, rooms };
    const answer = `The ${label === 'again' ? 'second' : 'first'} check says “${ANSWERS[result.outcome]}” after ${count(result.moves, 'move')}.`;
    return { label, plan: after, sentence: `${answer} The player will find ${contents(after)}.` };
  };
  const checked = check('checked', first);
  const sentence = `The game has built a dungeon with ${contents(first)}, and wants it checked.`;
  return [{ label: 'before', plan: first, sentence }, checked, check('again', checked.plan)];
}
