import type { Cell } from '$lib/notebook/notebook.ts';
import type { CellState, Runner } from '../runner.svelte.ts';

export type StateOf = (id: string) => CellState;

/** A file may call a cell `__proto__`. */
const keyOf = (id: string): string => `cell ${id}`;

/** How each code cell stands, worked out once for each key, and told only to the cells that it changes. */
export function cellStates(runner: Runner, cells: () => readonly Cell[]): StateOf {
  const states: Record<string, CellState> = $state({});
  const told = new Map<string, CellState>();
  $effect.pre(() => {
    for (const cell of cells()) {
      if (cell.type !== 'code') continue;
      const state = runner.stateOf(cell);
      if (told.get(cell.id) === state) continue;
      told.set(cell.id, state);
      states[keyOf(cell.id)] = state;
    }
  });
  return (id) => states[keyOf(id)] ?? 'not-run';
}
