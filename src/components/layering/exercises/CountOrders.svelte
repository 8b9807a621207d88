<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import { countTheOrders } from '$lib/layering/exercises/count-orders.ts';
  import { orderGraph } from '$lib/layering/algorithms/orders.ts';
  import BeforeGraph from '../drawing/orders/BeforeGraph.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import OrderMap from '../drawing/orders/OrderMap.svelte';
</script>

<StepExercise definition={countTheOrders}>
  {#snippet board({ instance })}
    <div class="graphs">
      <DeckProvider deck={FULL}><BeforeGraph sequence={instance} /></DeckProvider>
    </div>
  {/snippet}
  {#snippet afterwards({ instance })}
    {const graph = $derived(orderGraph(instance, tableOf(FULL), Infinity))}
    <div class="graphs">
      <DeckProvider deck={FULL}><BeforeGraph sequence={instance} /></DeckProvider>
      {#if graph}<div class="map"><OrderMap {graph} /></div>{/if}
    </div>
  {/snippet}
</StepExercise>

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
