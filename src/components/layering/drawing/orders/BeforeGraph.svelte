<script lang="ts">
  import { tableOf } from '$lib/layering/deck.ts';
  import { fallLevels } from '$lib/layering/algorithms/fast/heights.ts';
  import { mustComeBefore } from '$lib/layering/algorithms/orders.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { getDeckContext } from '../deck-context.ts';
  import LayeredGraph from './LayeredGraph.svelte';

  let { sequence, title = 'Must come before' }: { sequence: Sequence; title?: string } = $props();
  const deckContext = getDeckContext();
  const table = $derived(tableOf(deckContext.deck));
</script>

<LayeredGraph
  {title}
  {sequence}
  levels={fallLevels(sequence, table)}
  arrows={mustComeBefore(sequence, table)}
/>
