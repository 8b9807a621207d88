<script lang="ts">
  import { cycleIn } from '$lib/layering/algorithms/take-free.ts';
  import { arrowsRound } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { arrowsDrawing } from '$lib/layering/notebook/drawings.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';

  let { data }: { data: unknown } = $props();
  const graph = $derived(arrowsDrawing.read(data));
</script>

<DeckProvider deck={FULL}>
  <ArrowRing {graph} blamed={arrowsRound(cycleIn(graph))} height={260} />
</DeckProvider>
