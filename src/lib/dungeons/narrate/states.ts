import { count, formatNumber } from '../../words.ts';
import { capital, some, theKey, theRoom } from '../names.ts';
import type { Player } from '../player.ts';
import { hopefulStates, MAX_FIGURE_STATES, type SearchStep, type State } from '../state-search.ts';
import { describeGains } from './gains.ts';

function holding({ keys, smallKeys }: Player): string {
  const small = smallKeys > 0 ? [count(smallKeys, 'small key')] : [];
  return some([...[...keys].map(theKey), ...small]) || 'no keys';
}

function conclusion(states: readonly State[]): string {
  if (states.length > MAX_FIGURE_STATES) {
    return `A figure stops at ${formatNumber(MAX_FIGURE_STATES)} states, and this dungeon has more. The sandbox’s verdict searches further.`;
  }
  const all = `The queue is empty after ${count(states.length, 'state')}`;
  const win = states.find((state) => state.won);
  if (!win) return `${all}, and none of them wins. The answer is no.`;
  const hopeful = hopefulStates(states);
  const lost = states.find((state) => !hopeful.has(state));
  const verdict = `${all}. The best win takes ${count(win.moves, 'move')}`;
  if (!lost?.from) return `${verdict}, and nobody can get stuck.`;
  return `${verdict}. No win lies beyond a ✕: going from ${theRoom(lost.from.player.room)} to ${theRoom(lost.player.room)} with ${holding(lost.from.player)} loses.`;
}

export function narrateSearch({ label, state, states }: SearchStep): string {
  const { player, from, moves } = state;
  const where = `${theRoom(player.room)} with ${holding(player)}`;
  switch (label) {
    case 'start':
      return `The first state is ${where}.`;
    case 'visit':
      return `Next in the queue is ${where}, ${count(moves, 'move')} from the start. Try each exit.`;
    case 'add': {
      const deeds = from && describeGains(from.player, player, 's');
      if (!deeds) return `${capital(where)} is a new state, on the same map. Queue it.`;
      return `Going to ${theRoom(player.room)} ${deeds}, so this new state is on another map. Queue it.`;
    }
    case 'win':
      return `${capital(where)} is a win, after ${count(moves, 'move')}. Play stops here.`;
    case 'finish':
      return conclusion(states);
  }
}
