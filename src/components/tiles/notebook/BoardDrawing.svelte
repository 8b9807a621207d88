<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { usualSettings } from '$lib/tiles/examples/pictures.ts';
  import { boardDrawing } from '$lib/tiles/notebook/drawings.ts';
  import BeforeAndAfter from '../drawing/BeforeAndAfter.svelte';
  import Board from '../drawing/Board.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import Tag from '../drawing/Tag.svelte';
  import { centre, fitStage, inView } from '../drawing/view.ts';

  let { data }: { data: unknown } = $props();

  const { shows, swaps } = $derived(boardDrawing.read(data));
  const picture = $derived(builtIn('balloons'));
  const tiles = $derived(splitPicture(usualSettings(shows.length, 1)));
</script>

{#if swaps}
  <BeforeAndAfter input={shows} answer={swaps} />
{:else}
  <Stage label={boardDrawing.of({ shows }).text} height={300} narrowHeight={260}>
    {#snippet children(stage)}
      {const view = $derived(fitStage(picture, stage))}
      <Board {picture} {tiles} {shows} {view} />
      {#each shows as piece, place (place)}
        <Tag at={centre(inView(view, tiles[place]))} text={String(piece)} />
      {/each}
    {/snippet}
  </Stage>
{/if}
