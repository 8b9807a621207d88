<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { graphSearch, type Order } from '$lib/dungeons/algorithms/graph-search.ts';
  import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import { narrateGraphSearch } from '$lib/dungeons/narrate/graph-search.ts';
  import { record } from '$lib/trace.ts';
  import SearchDrawing from '../drawing/labyrinth/SearchDrawing.svelte';

  interface Props {
    labyrinth: Labyrinth;
    order?: Order;
    cursor?: Cursor;
  }

  let { labyrinth, order = 'flood', cursor = new Cursor(() => [labyrinth]) }: Props = $props();
  const { steps } = $derived(record(graphSearch(labyrinth, order)));
</script>

<Player
  {steps}
  bind:index={cursor.step}
  narrate={(step) => narrateGraphSearch(labyrinth, order, step)}
>
  {#snippet drawing(step)}<SearchDrawing {labyrinth} {order} {step} />{/snippet}
</Player>
