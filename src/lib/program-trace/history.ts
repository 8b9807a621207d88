import { bisectRight } from 'd3-array';

const CHANGES_BETWEEN_COPIES = 128;

/** Many small states that change over time, such as every object of a run, each found at any step. */
export class Histories<State, Change> {
  #changes: Change[] = [];
  #steps: number[] = [];
  /** For each owner, the places of its own changes. */
  #places: number[][] = [];
  /** For each owner that has many changes, its state before every 128th. */
  #copies = new Map<number, State[]>();
  #copy: (state?: State) => State;
  #apply: (state: State, change: Change) => void;

  /** `copy` gives a blank state when it is given none. */
  constructor(copy: (state?: State) => State, apply: (state: State, change: Change) => void) {
    this.#copy = copy;
    this.#apply = apply;
  }

  add(owner: number, step: number, change: Change): void {
    const place = this.#changes.push(change) - 1;
    this.#steps.push(step);
    if (this.#places[owner]) this.#places[owner].push(place);
    else this.#places[owner] = [place];
  }

  /** Call once, after the last `add`. */
  index(): void {
    this.#places.forEach((places, owner) => {
      if (places.length < CHANGES_BETWEEN_COPIES) return;
      const state = this.#copy();
      const copies = [this.#copy()];
      places.forEach((place, done) => {
        this.#apply(state, this.#changes[place]);
        if ((done + 1) % CHANGES_BETWEEN_COPIES === 0) copies.push(this.#copy(state));
      });
      this.#copies.set(owner, copies);
    });
  }

  at(owner: number, step: number): State {
    const places = this.#places[owner] ?? [];
    const count = bisectRight(places, bisectRight(this.#steps, step) - 1);
    const copy = Math.floor(count / CHANGES_BETWEEN_COPIES);
    const state = this.#copy(this.#copies.get(owner)?.[copy]);
    for (let done = copy * CHANGES_BETWEEN_COPIES; done < count; done++) {
      this.#apply(state, this.#changes[places[done]]);
    }
    return state;
  }
}
