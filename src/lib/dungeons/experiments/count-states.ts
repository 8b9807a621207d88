import { keyHall } from '../examples/key-hall.ts';
import { search } from '../algorithms/fast/search.ts';
import { prepare } from '../prepared-dungeon.ts';

export interface StateCount {
  readonly keys: number;
  readonly states: number;
  readonly complete: boolean;
}

/** Searches the hall with one key, then two, and so on, until the last or until the limit. */
export function* countStates(mostKeys: number): Generator<StateCount[], StateCount[], void> {
  const counts: StateCount[] = [];
  for (let keys = 1; keys <= mostKeys && counts.at(-1)?.complete !== false; keys++) {
    const searching = search(prepare(keyHall(keys)), {});
    let next = searching.next();
    for (; !next.done; next = searching.next()) {
      yield [...counts, { keys, states: next.value, complete: false }];
    }
    counts.push({ keys, states: next.value.states, complete: next.value.complete });
  }
  return counts;
}
