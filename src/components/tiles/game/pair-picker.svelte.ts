import type { Swap } from '$lib/tiles/algorithms/cycles.ts';
import type { Mark } from '../drawing/cycles/Ring.svelte';

/** Turns two picks into a swap. The first pick is let go whenever the board changes. */
export class PairPicker {
  readonly #board: () => unknown;
  #held: { place: number; board: unknown } | undefined = $state.raw();

  constructor(board: () => unknown) {
    this.#board = board;
  }

  get first(): number | undefined {
    return this.#held?.board === this.#board() ? this.#held?.place : undefined;
  }

  get marks(): Record<number, Mark> {
    return this.first === undefined ? {} : { [this.first]: 'current' };
  }

  pick(place: number, onswap: (swap: Swap) => void): void {
    const { first } = this;
    this.#held = first === undefined ? { place, board: this.#board() } : undefined;
    if (first !== undefined && first !== place) onswap([first, place]);
  }
}
