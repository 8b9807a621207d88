import { count } from '../../words.ts';
import { describeReason } from '../describe-reason.ts';
import type { Dungeon } from '../dungeon.ts';
import { theRoom } from '../names.ts';
import { enter, type Player } from '../player.ts';
import { prepare } from '../quest.ts';
import { findReason, type Reason } from '../reason.ts';
import { bestPath, explore, roomsAlong } from '../state-search.ts';
import { describeGains } from './gains.ts';

export interface SolutionStep {
  readonly label: 'move' | 'reason' | 'too-large';
  readonly sentence: string;
  readonly player?: Player;
  readonly route?: readonly string[];
  readonly reason?: Reason;
}

/** A shortest route move by move or, if there is none, the reason sentence by sentence. */
export function solutionSteps(dungeon: Dungeon): SolutionStep[] {
  const quest = prepare(dungeon);
  const reason = findReason(quest);
  const search = reason.solved ? explore(quest) : { states: [], complete: true };
  const path = bestPath(search);
  if (!path && !search.complete) {
    const sentence =
      'This dungeon has too many states for a figure. The sandbox’s verdict searches further.';
    return [{ label: 'too-large', sentence }];
  }
  if (!path) {
    return describeReason(quest, reason).map((sentence) => ({ label: 'reason', sentence, reason }));
  }
  const route = roomsAlong(path);
  return path.map(({ player, from, moves, won }) => {
    const deeds = describeGains(from?.player ?? enter(quest), player);
    const lead = from
      ? `Move ${moves}: go to`
      : `A shortest route takes ${count(path.length - 1, 'move')}. Start in`;
    const sentence = `${lead} ${theRoom(player.room)}${deeds && `, and ${deeds}`}.${won ? ' That wins.' : ''}`;
    return { label: 'move', sentence, player, route: route.slice(0, moves + 1) };
  });
}
