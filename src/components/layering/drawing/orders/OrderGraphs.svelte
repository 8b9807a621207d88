<script lang="ts">
  import { orderGraph } from '$lib/layering/algorithms/orders.ts';
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import DeckProvider from '../DeckProvider.svelte';
  import BeforeGraph from './BeforeGraph.svelte';
  import OrderMap from './OrderMap.svelte';

  let { sequence, withMap = false }: { sequence: Sequence; withMap?: boolean } = $props();
  const graph = $derived(withMap && orderGraph(sequence, tableOf(FULL), Infinity));
</script>

<div class="graphs">
  <DeckProvider deck={FULL}><BeforeGraph {sequence} /></DeckProvider>
  {#if graph}<div class="map"><OrderMap {graph} /></div>{/if}
</div>

<style>
  .graphs {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }
  .graphs > :global(.stage) {
    flex: 0 1 16rem;
  }
  .map {
    flex: 0 1 30rem;
    min-width: 0;
  }
</style>
