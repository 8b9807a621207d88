/** Undo and redo: an index into the states so far. */
export class History<State> {
  #states: readonly State[] = $state.raw([]);
  #index = $state(0);

  constructor(first: State) {
    this.reset(first);
  }

  get current(): State {
    return this.#states[this.#index];
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#states.length - 1;
  }

  push(state: State): void {
    this.#states = [...this.#states.slice(0, this.#index + 1), state];
    this.#index++;
  }

  /** Changes the current state without a new undo step, as a drag in progress does. */
  replace(state: State): void {
    this.#states = [...this.#states.slice(0, this.#index), state];
  }

  reset(...states: State[]): void {
    this.#states = states;
    this.#index = states.length - 1;
  }

  undo(): void {
    if (this.canUndo) this.#index--;
  }

  redo(): void {
    if (this.canRedo) this.#index++;
  }
}
