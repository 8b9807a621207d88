import { count } from '../../words.ts';
import { findAnswer } from '../algorithms/answer.ts';
import type { Dungeon } from '../dungeon.ts';
import { theRoom } from './names.ts';
import { enter, type Adventurer } from '../adventurer.ts';
import { prepare } from '../prepared-dungeon.ts';
import type { Reason } from '../algorithms/reason.ts';
import { describeGains } from './gains.ts';

export interface SolutionStep {
  readonly label: 'move' | 'reason';
  readonly sentence: string;
  readonly adventurer?: Adventurer;
  readonly route?: readonly string[];
  readonly reason?: Reason;
}

/** A shortest route move by move or, if there is none, the reason sentence by sentence. */
export function solutionSteps(dungeon: Dungeon): SolutionStep[] {
  const prepared = prepare(dungeon);
  const { path, reason, whyNot } = findAnswer(dungeon);
  if (!path) return whyNot.map((sentence) => ({ label: 'reason', sentence, reason }));
  const route = path.map(({ adventurer }) => adventurer.room);
  return path.map(({ adventurer, from, moves, won }) => {
    const deeds = describeGains(from?.adventurer ?? enter(prepared), adventurer);
    const lead = from
      ? `Move ${moves}: go to`
      : `A shortest route takes ${count(path.length - 1, 'move')}. Start in`;
    const sentence = `${lead} ${theRoom(adventurer.room)}${deeds && `, and ${deeds}`}.${won ? ' That wins.' : ''}`;
    return { label: 'move', sentence, adventurer, route: route.slice(0, moves + 1) };
  });
}
