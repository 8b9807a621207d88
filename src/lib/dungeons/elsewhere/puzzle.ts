import { searchAny, type Found } from '../algorithms/search-any.ts';

/** A puzzle for one player. Each move is one character, so a route is a string. */
export interface Puzzle<State> {
  readonly start: State;
  readonly moves: string;
  /** Undefined if the move is not allowed, or changes nothing. */
  after(state: State, move: string): State | undefined;
  isGoal(state: State): boolean;
}

/** The states along a route, start first. It ends early at a move that cannot be made. */
export function statesAlong<State>(puzzle: Puzzle<State>, route: string): State[] {
  const states = [puzzle.start];
  for (const move of route) {
    const next = puzzle.moves.includes(move)
      ? puzzle.after(states[states.length - 1], move)
      : undefined;
    if (next === undefined) break;
    states.push(next);
  }
  return states;
}

export function searchPuzzle<State>(puzzle: Puzzle<State>): Found<State>[] {
  return searchAny(puzzle.start, (state) =>
    [...puzzle.moves].flatMap((move) => {
      const next = puzzle.after(state, move);
      return next === undefined ? [] : [[move, next] as const];
    }),
  );
}

/** The shortest route to a goal, unless there is none or another is as short. */
export function onlyBestRoute<State>(
  found: readonly Found<State>[],
  isGoal: (state: State) => boolean,
): string | undefined {
  const [best, second] = found.filter(({ state }) => isGoal(state)) as (Found<State> | undefined)[];
  return best?.ways === 1 && second?.route.length !== best.route.length
    ? best.route.join('')
    : undefined;
}
