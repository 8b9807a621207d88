import * as v from 'valibot';
import { MAX_MOVES } from '$components/game/saved-game.ts';
import { trialGame, type GameSession } from '$components/game/session.svelte.ts';
import { Cursor } from '$components/player/cursor.svelte.ts';
import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { dungeonGame } from '$lib/dungeons/game.ts';
import type { GameMove } from '$lib/dungeons/game-position.ts';
import { checked, listOf, seedSchema, wholeNumber } from '$lib/schema.ts';

/** How a dungeon is being looked at, so that a link can open on the same step or move. */
export class DungeonView<Mode extends string = string> {
  readonly #modes: Mode[];
  readonly #plan: () => FloorPlan;
  mode: Mode;
  seed = $state(1);
  readonly cursor = new Cursor(() => [this.plan, this.mode, this.seed]);
  readonly game: GameSession<FloorPlan, GameMove>;

  constructor(modes: readonly (readonly [Mode, string])[], plan: () => FloorPlan) {
    this.#modes = modes.map(([mode]) => mode);
    this.#plan = plan;
    this.mode = $state(this.#modes[0]);
    const current = $derived(plan());
    this.game = $derived(trialGame(dungeonGame, current));
  }

  get plan(): FloorPlan {
    return this.#plan();
  }

  save(): unknown {
    const moves = this.mode === 'game' ? this.game.moves : undefined;
    return { ...this.plan, view: [this.mode, this.seed, this.cursor.step], moves };
  }

  restore(state: unknown, open: (plan: FloorPlan) => void): void {
    const shape = v.object({
      view: v.optional(
        v.strictTuple([v.picklist(this.#modes), seedSchema, wholeNumber(0, Infinity)]),
      ),
      moves: v.optional(listOf(dungeonGame.move, MAX_MOVES)),
    });
    const { view, moves = [] } = checked(shape, state, 'This link');
    const plan = checked(planSchema, state, 'This link');
    if (moves.length > 0) dungeonGame.status(plan, moves);
    open(plan);
    [this.mode, this.seed, this.cursor.step] = view ?? [this.#modes[0], 1, 0];
    this.game.history.push({ level: 0, puzzle: this.plan, moves });
  }
}
