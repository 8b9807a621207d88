import type { EngineState } from './engine.ts';
import { bytesHeldBy } from './memory-copy.ts';

export const CHECKPOINT_LIMITS = { count: 24, bytes: 160 * 2 ** 20 };

/** All that the cells so far have left, outside the interpreter. */
export interface Totals {
  readonly seeds: number;
  readonly outputSize: number;
  /** How long a run from the top takes to come here. */
  readonly milliseconds: number;
}

export interface Checkpoint extends Totals {
  /** How many cells have run, and the key of the last. */
  readonly cells: number;
  readonly key?: string;
  readonly state: EngineState;
}

/** The start, and the states after some of the cells of the latest run. */
export class Checkpoints {
  #kept: Checkpoint[];
  readonly #beforeControls = new WeakSet<Checkpoint>();
  readonly #limits: typeof CHECKPOINT_LIMITS;

  constructor(start: Checkpoint, limits: typeof CHECKPOINT_LIMITS) {
    this.#kept = [start];
    this.#limits = limits;
  }

  get latest(): Checkpoint {
    return this.#kept[this.#kept.length - 1];
  }

  /** Drops those that do not lie on the way through these keys. */
  keepAlong(keys: readonly string[]): void {
    this.#kept = this.#kept.filter(({ cells, key }) => key === keys[cells - 1]);
  }

  /** The next cell has a slider or a choice, so it is likely to be run again. */
  favourLatest(): void {
    this.#beforeControls.add(this.latest);
  }

  hasRoomFor(bytes: number): boolean {
    return bytes <= this.#limits.bytes;
  }

  add(checkpoint: Checkpoint): void {
    const kept = this.#kept;
    kept.push(checkpoint);
    const fits = (): boolean =>
      kept.length <= this.#limits.count &&
      this.hasRoomFor(bytesHeldBy(kept.map(({ state }) => state.memory)));
    while (kept.length > 1 && !fits()) kept.splice(this.#leastUseful(), 1);
  }

  /** The one that saves the least time, but first of those that no control or last cell needs. */
  #leastUseful(): number {
    const kept = this.#kept;
    const ranked = kept.slice(1).map((checkpoint, before) => ({
      at: before + 1,
      need: before + 3 >= kept.length ? 2 : Number(this.#beforeControls.has(checkpoint)),
      saved: checkpoint.milliseconds - kept[before].milliseconds,
    }));
    return ranked.sort((a, b) => a.need - b.need || a.saved - b.saved)[0].at;
  }
}
