import { sameJson } from '$lib/same-json.ts';

/** The state one step before this one, where that follows from it, as a game's does from its moves. */
export type StepBack<State> = (state: State) => State | undefined;

const STEPS_KEPT = 500;

/** Undo and redo. */
export class History<State> {
  #current: State;
  #earlier: readonly State[] = $state.raw([]);
  #later: readonly State[] = $state.raw([]);
  readonly #stepBack: StepBack<State>;

  constructor(first: State, stepBack: StepBack<State> = () => undefined) {
    this.#current = $state.raw(first);
    this.#stepBack = stepBack;
  }

  get current(): State {
    return this.#current;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0 || this.#stepBack(this.#current) !== undefined;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  /** A change that `continues` the last one, as a drag does, is undone together with it. */
  push(state: State, continues = false): void {
    if (sameJson(state, this.#current)) return;
    if (continues) this.#current = state;
    else this.#advance(state);
    this.#later = [];
    this.changed();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#later = [this.#current, ...this.#later];
    const before = this.#stepBack(this.#current);
    this.#current = before ?? this.#earlier[this.#earlier.length - 1];
    if (before === undefined) this.#earlier = this.#earlier.slice(0, -1);
    this.changed();
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#advance(this.#later[0]);
    this.#later = this.#later.slice(1);
    this.changed();
  }

  #advance(state: State): void {
    if (!sameJson(this.#stepBack(state), this.#current)) {
      this.#earlier = [...this.#earlier, this.#current].slice(-STEPS_KEPT);
    }
    this.#current = state;
  }

  /** A change that is no step: Undo and Redo stay as they are. */
  protected amend(state: State): void {
    this.#current = state;
  }

  protected get earlier(): readonly State[] {
    return this.#earlier;
  }

  protected reset(state: State, earlier: readonly State[] = []): void {
    // An equal state keeps its identity, so that nothing drawn from it starts again.
    if (!sameJson(state, this.#current)) this.#current = state;
    this.#earlier = earlier;
    this.#later = [];
  }

  protected changed(): void {}
}
