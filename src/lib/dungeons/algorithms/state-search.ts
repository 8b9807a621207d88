import { finish, type Steps } from '../../trace.ts';
import { begin, belongings, hasWon, move, usableExits, type Adventurer } from '../adventurer.ts';
import type { PreparedDungeon } from '../prepared-dungeon.ts';

export interface State {
  readonly index: number;
  readonly adventurer: Adventurer;
  /** The state that first led here, so that following it back gives a shortest route. */
  readonly from?: State;
  readonly moves: number;
  readonly won: boolean;
  /** Where each usable exit leads. It is filled in when the state is visited. */
  readonly next: State[];
}

export interface SearchStep {
  readonly label: 'start' | 'visit' | 'add' | 'win' | 'finish';
  /** Shared by every step: only the first `found` of them are known at this one. */
  readonly states: readonly State[];
  readonly found: number;
  readonly visited: number;
  readonly state: State;
}

export interface SearchResult {
  readonly states: readonly State[];
  /** False if the limit stopped it. */
  readonly complete: boolean;
}

/** What a figure can search between two frames. `solveDungeon` goes a thousand times further. */
export const MAX_FIGURE_STATES = 2000;

const nameOf = (adventurer: Adventurer): string => belongings(adventurer) + adventurer.room;

export function* searchStates(
  prepared: PreparedDungeon,
  first: Adventurer,
): Steps<SearchStep, SearchResult> {
  const queue: State[] = [];
  const seen = new Map<string, State>();
  let visited = 0;
  const snapshot = (label: SearchStep['label'], state: State): SearchStep => ({
    label,
    states: queue,
    found: queue.length,
    visited,
    state,
  });
  const enqueue = (adventurer: Adventurer, from?: State): State => {
    const moves = from ? from.moves + 1 : 0;
    const state = {
      index: queue.length,
      adventurer,
      from,
      moves,
      won: hasWon(prepared, adventurer),
      next: [],
    };
    seen.set(nameOf(adventurer), state);
    queue.push(state);
    return state;
  };
  enqueue(first);
  yield snapshot('start', queue[0]);

  for (const state of queue) {
    if (queue.length > MAX_FIGURE_STATES) break;
    visited++;
    if (state.won) {
      yield snapshot('win', state);
      continue;
    }
    const exits = usableExits(prepared, state.adventurer);
    yield snapshot('visit', state);
    for (const exit of exits) {
      const adventurer = move(prepared, state.adventurer, exit);
      let next = seen.get(nameOf(adventurer));
      if (!next) {
        next = enqueue(adventurer, state);
        yield snapshot('add', next);
      }
      state.next.push(next);
    }
  }
  const complete = queue.length <= MAX_FIGURE_STATES;
  yield snapshot('finish', queue[0]);
  return { states: queue, complete };
}

export function explore(prepared: PreparedDungeon, first = begin(prepared)): SearchResult {
  return finish(searchStates(prepared, first));
}

function pathTo(last: State): State[] {
  const path: State[] = [];
  for (let state: State | undefined = last; state; state = state.from) path.push(state);
  return path.reverse();
}

/** The states along a shortest route, or undefined if the search found no win. */
export function bestPath({ states }: SearchResult): State[] | undefined {
  const win = states.find((state) => state.won);
  return win && pathTo(win);
}

/** The states of a complete search from which a win is still possible. */
export function hopefulStates(states: readonly State[]): Set<State> {
  const sources = states.map((): State[] => []);
  for (const state of states) for (const next of state.next) sources[next.index].push(state);
  const hopeful = new Set(states.filter((state) => state.won));
  for (const state of hopeful) for (const source of sources[state.index]) hopeful.add(source);
  return hopeful;
}
