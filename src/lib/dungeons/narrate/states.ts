import { count, formatNumber } from '../../words.ts';
import { capital, some, theKey, theRoom } from './names.ts';
import type { Adventurer } from '../adventurer.ts';
import {
  hopefulStates,
  MAX_FIGURE_STATES,
  type SearchStep,
  type State,
} from '../algorithms/state-search.ts';
import { describeGains } from './gains.ts';

function holding({ keys, smallKeys }: Adventurer): string {
  const small = smallKeys > 0 ? [count(smallKeys, 'small key')] : [];
  return some([...[...keys].map(theKey), ...small]) || 'no keys';
}

function firstStuckState(states: readonly State[]): State | undefined {
  const hopeful = hopefulStates(states);
  return states.find((state) => !hopeful.has(state));
}

/** The state that a step's sentence is about. A drawing must show the copy of the plan that holds it. */
export function stateInFocus({ label, state, states }: SearchStep): State {
  if (label !== 'finish' || states.length > MAX_FIGURE_STATES) return state;
  return firstStuckState(states) ?? states.find(({ won }) => won) ?? state;
}

function conclusion(states: readonly State[]): string {
  if (states.length > MAX_FIGURE_STATES) {
    return `A figure stops at ${formatNumber(MAX_FIGURE_STATES)} states, and this dungeon has more. The sandbox’s verdict searches further.`;
  }
  const all = `The queue is empty after ${count(states.length, 'state')}`;
  const win = states.find((state) => state.won);
  if (!win) return `${all}, and none of them wins. The answer is no.`;
  const stuck = firstStuckState(states);
  const verdict = `${all}. The best win takes ${count(win.moves, 'move')}`;
  if (!stuck?.from) return `${verdict}, and nobody can get stuck.`;
  return `${verdict}. At a ✕ a player is stuck, as after going from ${theRoom(stuck.from.adventurer.room)} to ${theRoom(stuck.adventurer.room)} with ${holding(stuck.from.adventurer)}.`;
}

export function narrateSearch({ label, state, states }: SearchStep): string {
  const { adventurer, from, moves } = state;
  const where = `${theRoom(adventurer.room)} with ${holding(adventurer)}`;
  switch (label) {
    case 'start':
      return `The first state is ${where}.`;
    case 'visit':
      return `Next in the queue is ${where}, ${count(moves, 'move')} from the start. Try each exit.`;
    case 'add': {
      const deeds = from && describeGains(from.adventurer, adventurer, 's');
      if (!deeds)
        return `${capital(where)} is a new state, on the same copy of the plan. Queue it.`;
      return `Going to ${theRoom(adventurer.room)} ${deeds}, so this new state is on another copy of the plan. Queue it.`;
    }
    case 'win':
      return `${capital(where)} is a win, after ${count(moves, 'move')}. Play stops here.`;
    case 'finish':
      return conclusion(states);
  }
}
