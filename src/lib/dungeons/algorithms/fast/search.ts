import type { PreparedDungeon } from '../../prepared-dungeon.ts';
import { firstDeadEnd } from './dead-ends.ts';
import { PackedRules } from './packed-rules.ts';
import { NO_STATE, StateSpace } from './state-space.ts';

export const MAX_STATES = 2_000_000;
/** Leaves room, within 500 MB, for the dungeon itself and for the search for dead ends. */
const MAX_STATE_BYTES = 250_000_000;
const STATES_BETWEEN_REPORTS = 4096;

/** The rooms along a route, and which exit leaves each of them. */
export interface Route {
  readonly rooms: string[];
  readonly exits: number[];
}

export interface Search {
  readonly states: number;
  /** False if it stopped early, at the limit or at the first win. */
  readonly complete: boolean;
  readonly route?: Route;
  /** A shortest route whose last move throws the game away. */
  readonly losingRoute?: Route;
}

/** `searchStates`, tuned. It yields how many states it has found so far. */
export function* search(
  prepared: PreparedDungeon,
  { stopAtWin = false, maxStates = MAX_STATES },
): Generator<number, Search, void> {
  const space = new StateSpace(new PackedRules(prepared));
  const { names } = space.rules;
  const sources = [NO_STATE];
  let win = space.hasWon(space.begin(names.indexOf(prepared.start))) ? 0 : NO_STATE;
  const isFull = (): boolean => space.size > maxStates || space.bytes > MAX_STATE_BYTES;

  /** False if the limit came first. */
  function visit(state: number): boolean {
    for (let exit = 0, exits = space.exitCount(state); exit < exits; exit++) {
      const next = space.follow(state, exit);
      if (next < sources.length) continue;
      sources.push(state);
      if (win === NO_STATE && space.hasWon(next)) win = next;
      if (isFull()) return false;
    }
    return true;
  }

  function routeTo(last: number): Route | undefined {
    if (last === NO_STATE) return undefined;
    const states: number[] = [];
    for (let state = last; state !== NO_STATE; state = sources[state]) states.push(state);
    states.reverse();
    const exits = states.slice(1).map((next, index) => {
      let exit = 0;
      while (space.follow(states[index], exit) !== next) exit++;
      return exit;
    });
    return { rooms: states.map((state) => names[space.roomOf(state)]), exits };
  }

  let explored = 0;
  while (explored < space.size && !(stopAtWin && win !== NO_STATE) && visit(explored)) {
    if (++explored % STATES_BETWEEN_REPORTS === 0) yield space.size;
  }
  const deadEnd = stopAtWin || win === NO_STATE ? NO_STATE : firstDeadEnd(space, explored);
  return {
    states: space.size,
    complete: explored === space.size,
    route: routeTo(win),
    losingRoute: routeTo(deadEnd),
  };
}
