<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { cyclesOf } from '$lib/tiles/algorithms/cycles.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { cyclesDrawing } from '$lib/tiles/notebook/drawings.ts';
  import { comfortableSettings } from '$lib/tiles/puzzle.ts';
  import Board from '../drawing/Board.svelte';
  import CycleArrows from '../drawing/cycles/CycleArrows.svelte';
  import CycleBoard from '../drawing/cycles/CycleBoard.svelte';
  import { MOST_TILES_WITH_RINGS } from '../drawing/cycles/ring-layout.ts';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import { fitStage } from '../drawing/view.ts';

  let { data }: { data: unknown } = $props();

  const { shows } = $derived(cyclesDrawing.read(data));
  const picture = $derived(builtIn('balloons'));
  const tiles = $derived(splitPicture(comfortableSettings(shows.length, 1)));
</script>

{#if shows.length <= MOST_TILES_WITH_RINGS}
  <CycleBoard {picture} {tiles} {shows} />
{:else}
  <Stage label={cyclesDrawing.of({ shows }).text} height={380} narrowHeight={290}>
    {#snippet children(stage)}
      {const view = $derived(fitStage(picture, stage))}
      <Board {picture} {tiles} {shows} {view}>
        <CycleArrows {tiles} {view} cycles={cyclesOf(shows)} />
      </Board>
    {/snippet}
  </Stage>
{/if}
