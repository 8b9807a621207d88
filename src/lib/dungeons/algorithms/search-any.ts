export interface Found<State> {
  readonly state: State;
  /** The moves of a shortest route to it. */
  readonly route: readonly string[];
  /** How many routes are as short. */
  ways: number;
}

/** Breadth-first search over states of any kind. Two states with one name are the same state. */
export function searchAny<State>(
  start: State,
  movesFrom: (state: State) => readonly (readonly [move: string, next: State])[],
  nameOf: (state: State) => string | number = (state) => JSON.stringify(state),
): Found<State>[] {
  const found = new Map([[nameOf(start), { state: start, route: [] as string[], ways: 1 }]]);
  for (const { state, route, ways } of found.values()) {
    for (const [move, next] of movesFrom(state)) {
      const known = found.get(nameOf(next));
      if (!known) found.set(nameOf(next), { state: next, route: [...route, move], ways });
      else if (known.route.length === route.length + 1) known.ways += ways;
    }
  }
  return [...found.values()];
}
