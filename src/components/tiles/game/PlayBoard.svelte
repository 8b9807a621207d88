<script lang="ts">
  import { afterSwaps, inOrder, type Swap } from '$lib/tiles/algorithms/cycles.ts';
  import { helpfulSwap } from '$lib/tiles/game.ts';
  import { par } from '$lib/tiles/algorithms/par.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import Button from '$components/controls/Button.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import Board from '../drawing/Board.svelte';
  import Clip from '../drawing/Clip.svelte';
  import CycleArrows from '../drawing/cycles/CycleArrows.svelte';
  import { fitStage } from '../drawing/view.ts';
  import type { Picture } from '../drawing/picture/picture.svelte.ts';
  import { arrowKeys } from './arrow-keys.ts';
  import { PairPicker } from './pair-picker.svelte.ts';

  let { session, picture }: { session: GameSession<Puzzle, Swap>; picture: Picture } = $props();

  const puzzle = $derived(session.puzzle);
  const tiles = $derived(splitPicture(puzzle.settings));
  const fewest = $derived(par(puzzle.shows, puzzle.groups));
  const won = $derived(session.status.outcome === 'won');
  // On a win any look-alikes slip into their true places too.
  const shows = $derived(won ? inOrder(tiles.length) : afterSwaps(puzzle.shows, session.moves));
  const hinted = $derived(session.hinting ? helpfulSwap(puzzle, session.moves) : undefined);
  const picker = new PairPicker(() => session.history.current);

  let peekingAt: unknown = $state.raw();
  const peeking = $derived(peekingAt === session.history.current);

  function pick(place: number): void {
    if (peeking) peekingAt = undefined;
    else if (!won) picker.pick(place, (swap) => session.play(swap));
  }
</script>

<div class="play">
  <dl>
    <div>
      <dt>Your swaps</dt>
      <dd>{session.moves.length}</dd>
    </div>
    <div data-mark="par">
      <dt>{puzzle.groups ? 'Best found' : 'Fewest possible'}</dt>
      <dd>{fewest}</dd>
    </div>
  </dl>
  <div class="peek">
    <Button
      label="Peek"
      icon="eye"
      aria-pressed={peeking}
      onclick={() => (peekingAt = peeking ? undefined : session.history.current)}
    />
  </div>
  <div class="table">
    <Stage label="A picture in {tiles.length} tiles" height={460} narrowHeight={322} interactive>
      {#snippet children(stage)}
        {const view = $derived(fitStage(picture, stage))}
        <g {@attach arrowKeys}>
          <Board
            {picture}
            {tiles}
            {shows}
            {view}
            border={puzzle.settings.border}
            seamless={won}
            marks={picker.marks}
            onpick={pick}
          >
            <g class="glide" opacity={peeking ? 1 : 0} data-peek={peeking}>
              <Clip {picture} into={view} />
            </g>
            {#if hinted}<CycleArrows {tiles} {view} cycles={[hinted]} closed={false} plain />{/if}
          </Board>
        </g>
      {/snippet}
    </Stage>
  </div>
</div>

<style>
  .play {
    display: grid;
    grid-template: 'score peek' 'table table' / 1fr auto;
    gap: 0.5rem;
    align-items: center;
  }
  dl {
    display: flex;
    grid-area: score;
    gap: 1.1rem;
    margin: 0;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 1.1;
  }
  dd {
    margin: 0;
    font: 620 1.5rem/1 var(--font-display);
  }
  [data-mark='par'] dd {
    color: var(--accent);
  }
  .peek {
    grid-area: peek;
  }
  .table {
    grid-area: table;
    min-width: 0;
  }
  @container panel (width >= 46rem) {
    .play {
      grid-template: 'score table peek' / 7.5rem minmax(0, 1fr) 7.5rem;
      text-align: center;
    }
    dl {
      flex-direction: column;
      gap: 2rem;
    }
    dt {
      font-size: 0.92rem;
    }
    dd {
      font-size: 3.2rem;
      line-height: 1.1;
    }
  }
</style>
