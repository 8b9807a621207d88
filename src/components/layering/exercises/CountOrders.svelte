<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { countTheOrders, stackName } from '$lib/layering/exercises/count-orders.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import BeforeGraph from '../drawing/orders/BeforeGraph.svelte';
  import OrderGraphs from '../drawing/orders/OrderGraphs.svelte';
</script>

<StepExercise
  definition={countTheOrders}
  earlier={{ 1: () => import('./earlier/CountOrders1.svelte') }}
>
  {#snippet board({ instance, done, onPaper })}
    <DeckProvider deck={FULL}>
      <div class="stacks">
        {#each onPaper ? instance.keys() : [Math.min(done.length, instance.length - 1)] as turn (turn)}
          <BeforeGraph sequence={instance[turn]} title={stackName(turn)} />
        {/each}
      </div>
    </DeckProvider>
  {/snippet}
  {#snippet afterwards({ instance })}<OrderGraphs
      sequence={instance[instance.length - 1]}
      withMap
    />{/snippet}
</StepExercise>

<style>
  .stacks {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 16rem);
    justify-content: center;
    gap: 0.8rem;
  }
</style>
