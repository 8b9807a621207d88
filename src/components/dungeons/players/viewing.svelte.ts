import * as v from 'valibot';
import { Cursor } from '$components/player/cursor.svelte.ts';
import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { checked, seedSchema, wholeNumber } from '$lib/schema.ts';

/** How a dungeon is being looked at, so that a link can open on the same step. */
export class Viewing<Mode extends string> {
  readonly #modes: Mode[];
  readonly #plan: () => FloorPlan;
  mode: Mode;
  seed = $state(1);
  readonly cursor = new Cursor(() => [this.#plan(), this.mode, this.seed]);

  constructor(modes: readonly (readonly [Mode, string])[], plan: () => FloorPlan) {
    this.#modes = modes.map(([mode]) => mode);
    this.#plan = plan;
    this.mode = $state(this.#modes[0]);
  }

  save(): unknown {
    return { ...this.#plan(), view: [this.mode, this.seed, this.cursor.step] };
  }

  restore(state: unknown, open: (plan: FloorPlan) => void): void {
    const shape = v.strictTuple([v.picklist(this.#modes), seedSchema, wholeNumber(0, Infinity)]);
    const { view } = checked(v.object({ view: v.optional(shape) }), state, 'This link');
    open(checked(planSchema, state, 'This link'));
    [this.mode, this.seed, this.cursor.step] = view ?? [this.#modes[0], 1, 0];
  }
}
