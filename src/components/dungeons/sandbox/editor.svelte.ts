import * as v from 'valibot';
import { Documents } from '$components/documents/documents.svelte.ts';
import { MAX_DRAWN_ROOMS } from '$lib/dungeons/dungeon.ts';
import { findRoom } from '$lib/dungeons/edit-plan.ts';
import { MAX_CELL, MAX_DRAWN_EXITS, MAX_DRAWN_KEYS, planSchema } from '$lib/dungeons/floor-plan.ts';
import type { PlacedRoom, FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { explain, InputError } from '$lib/input-error.ts';
import { formatNumber } from '$lib/words.ts';

const LIMITS = `The editor holds at most ${MAX_DRAWN_ROOMS} rooms, ${formatNumber(MAX_DRAWN_EXITS)} exits and ${MAX_DRAWN_KEYS} keys, within ${MAX_CELL} cells of the middle.`;

/** The dungeon being edited, kept as a document, and the room that is selected. */
export class DungeonEditor {
  readonly documents: Documents<FloorPlan>;
  #refused: { plan: FloorPlan; reason: string } | undefined = $state.raw();
  #selected: string | undefined = $state();

  constructor(first: FloorPlan) {
    this.documents = new Documents({
      id: 'dungeons-editor',
      defaultName: 'My dungeon',
      schema: planSchema,
      example: first,
    });
  }

  get plan(): FloorPlan {
    return this.documents.current;
  }

  /** Why the last change was refused. */
  get problem(): string | undefined {
    return this.#refused?.plan === this.plan ? this.#refused.reason : undefined;
  }

  get room(): PlacedRoom {
    const { plan } = this;
    return findRoom(plan, this.#selected) ?? findRoom(plan, plan.start) ?? plan.rooms[0];
  }

  select(name: string): void {
    this.#selected = name;
    this.#refused = undefined;
  }

  /** `change` may throw `InputError`, which leaves the dungeon as it was. */
  edit(change: (plan: FloorPlan) => FloorPlan, select = this.room.name): void {
    try {
      const next = change(this.plan);
      if (!v.is(planSchema, next)) throw new InputError(LIMITS);
      this.documents.push(next);
      this.select(select);
    } catch (error) {
      this.#refused = { plan: this.plan, reason: explain(error) };
    }
  }
}
