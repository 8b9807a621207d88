import { untrack } from 'svelte';
import { Experiment } from '$components/browser/experiment.svelte.ts';
import type { Dungeon } from '$lib/dungeons/dungeon.ts';
import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
import { analyse, type Analysis } from '$lib/dungeons/algorithms/solve.ts';
import { finish } from '$lib/trace.ts';

const STATES_BETWEEN_FRAMES = 2000;

/** Answers at once where the search is short, and otherwise hands it to a worker. */
export class LiveVerdict {
  readonly #dungeon: () => Dungeon;
  readonly worker = new Experiment<Dungeon, number | Analysis>(
    () => new Worker(new URL('../workers/analyse.worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #quick: Analysis | undefined = $derived.by(() => {
    const found = finish(analyse(prepare(this.#dungeon()), { maxStates: STATES_BETWEEN_FRAMES }));
    const isWhole = found.verdict === 'unsolvable' || (found.route && found.canGetStuck !== null);
    return isWhole ? found : undefined;
  });

  constructor(dungeon: () => Dungeon) {
    this.#dungeon = dungeon;
    $effect.pre(() => {
      dungeon();
      untrack(() => (this.#quick ? this.worker.clear() : this.search()));
    });
  }

  get analysis(): Analysis | undefined {
    const { latest } = this.worker;
    return this.#quick ?? (typeof latest === 'object' ? latest : undefined);
  }

  get statesSearched(): number {
    return typeof this.worker.latest === 'number' ? this.worker.latest : 0;
  }

  search(): void {
    this.worker.start(this.#dungeon());
  }
}
