import * as v from 'valibot';
import type { GameSession } from '$components/game/session.svelte.ts';
import { Cursor } from '$components/player/cursor.svelte.ts';
import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { replay, type GameMove } from '$lib/dungeons/game-position.ts';
import { MAX_MOVES } from '$lib/game.ts';
import { checked, listOf, seedSchema, wholeNumber } from '$lib/schema.ts';

type Session = GameSession<FloorPlan, GameMove>;

/** How a dungeon is being looked at, so that a link can open on the same step or move. */
export class DungeonView<Mode extends string = string> {
  readonly #modes: Mode[];
  readonly #plan: () => FloorPlan;
  mode: Mode;
  seed = $state(1);
  readonly cursor = new Cursor(() => [this.plan, this.mode, this.seed]);
  /** Set by the game when it is first shown, so that a lesson need not load its rules before. */
  startGame: ((plan: FloorPlan, moves: readonly GameMove[]) => Session) | undefined = $state();
  readonly game: Session | undefined;
  /** The moves that a link brought, until the dungeon changes. */
  #linked: { plan: FloorPlan; moves: readonly GameMove[] } | undefined = $state.raw();

  constructor(modes: readonly (readonly [Mode, string])[], plan: () => FloorPlan) {
    this.#modes = modes.map(([mode]) => mode);
    this.#plan = plan;
    this.mode = $state(this.#modes[0]);
    const current = $derived(plan());
    this.game = $derived(this.startGame?.(current, this.#linkedMoves(current)));
  }

  get plan(): FloorPlan {
    return this.#plan();
  }

  #linkedMoves(plan: FloorPlan): readonly GameMove[] {
    return this.#linked?.plan === plan ? this.#linked.moves : [];
  }

  save(): unknown {
    const moves =
      this.mode === 'game' ? (this.game?.moves ?? this.#linkedMoves(this.plan)) : undefined;
    return { ...this.plan, view: [this.mode, this.seed, this.cursor.step], moves };
  }

  restore(state: unknown, open: (plan: FloorPlan) => void): void {
    const shape = v.object({
      view: v.optional(
        v.strictTuple([v.picklist(this.#modes), seedSchema, wholeNumber(0, Infinity)]),
      ),
      moves: v.optional(listOf(v.nullable(v.string()), MAX_MOVES)),
    });
    const { view, moves = [] } = checked(shape, state, 'This link');
    const plan = checked(planSchema, state, 'This link');
    if (moves.length > 0) replay(plan, moves);
    open(plan);
    [this.mode, this.seed, this.cursor.step] = view ?? [this.#modes[0], 1, 0];
    this.#linked = { plan: this.plan, moves };
  }
}
