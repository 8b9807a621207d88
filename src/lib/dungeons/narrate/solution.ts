import { count } from '../../words.ts';
import { findAnswer } from '../answer.ts';
import type { Dungeon } from '../dungeon.ts';
import { theRoom } from '../names.ts';
import { enter, type Player } from '../player.ts';
import { prepare } from '../quest.ts';
import type { Reason } from '../reason.ts';
import { describeGains } from './gains.ts';

export interface SolutionStep {
  readonly label: 'move' | 'reason';
  readonly sentence: string;
  readonly player?: Player;
  readonly route?: readonly string[];
  readonly reason?: Reason;
}

/** A shortest route move by move or, if there is none, the reason sentence by sentence. */
export function solutionSteps(dungeon: Dungeon): SolutionStep[] {
  const quest = prepare(dungeon);
  const { path, reason, whyNot } = findAnswer(dungeon);
  if (!path) return whyNot.map((sentence) => ({ label: 'reason', sentence, reason }));
  const route = path.map(({ player }) => player.room);
  return path.map(({ player, from, moves, won }) => {
    const deeds = describeGains(from?.player ?? enter(quest), player);
    const lead = from
      ? `Move ${moves}: go to`
      : `A shortest route takes ${count(path.length - 1, 'move')}. Start in`;
    const sentence = `${lead} ${theRoom(player.room)}${deeds && `, and ${deeds}`}.${won ? ' That wins.' : ''}`;
    return { label: 'move', sentence, player, route: route.slice(0, moves + 1) };
  });
}
