import * as v from 'valibot';
import { recall, remember } from '$components/browser/storage.ts';
import { History } from '$components/controls/history.svelte.ts';
import { MAX_DRAWN_ROOMS } from '$lib/dungeons/dungeon.ts';
import { findRoom } from '$lib/dungeons/edit-plan.ts';
import { MAX_CELL, MAX_DRAWN_EXITS, MAX_DRAWN_KEYS, planSchema } from '$lib/dungeons/floor-plan.ts';
import type { PlacedRoom, FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { explain, InputError } from '$lib/input-error.ts';
import { formatNumber } from '$lib/words.ts';

const STORAGE_KEY = 'dungeons-editor';
const LIMITS = `The editor holds at most ${MAX_DRAWN_ROOMS} rooms, ${formatNumber(MAX_DRAWN_EXITS)} exits and ${MAX_DRAWN_KEYS} keys, within ${MAX_CELL} cells of the middle.`;

/** The dungeon being edited, its history, and the room that is selected. */
export class DungeonEditor {
  readonly history: History<FloorPlan>;
  /** Why the last change was refused. */
  problem: string | undefined = $state();
  #selected: string | undefined = $state();

  constructor(first: FloorPlan) {
    this.history = new History(first);
  }

  get plan(): FloorPlan {
    return this.history.current;
  }

  get room(): PlacedRoom {
    const { plan } = this;
    return findRoom(plan, this.#selected) ?? findRoom(plan, plan.start) ?? plan.rooms[0];
  }

  select(name: string): void {
    this.#selected = name;
    this.problem = undefined;
  }

  /** `change` may throw `InputError`, which leaves the dungeon as it was. */
  edit(change: (plan: FloorPlan) => FloorPlan, select = this.room.name): void {
    try {
      const next = change(this.plan);
      if (!v.is(planSchema, next)) throw new InputError(LIMITS);
      this.history.push(next);
      this.select(select);
      remember(STORAGE_KEY, next);
    } catch (error) {
      this.problem = explain(error);
    }
  }

  travel(way: 'undo' | 'redo'): void {
    this.history[way]();
    this.problem = undefined;
    remember(STORAGE_KEY, this.plan);
  }

  resume(): void {
    const saved = recall(STORAGE_KEY, planSchema);
    if (saved) this.history.reset(saved);
  }
}
