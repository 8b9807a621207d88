<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { orderAfter, swapAcross } from '$lib/layering/exercises/swap-across.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Strip from '../drawing/Strip.svelte';
  import SwapRow from '../input/SwapRow.svelte';
</script>

<StepExercise definition={swapAcross}>
  {#snippet board({ instance, done, answer })}
    <DeckProvider deck={FULL}>
      <SwapRow sequence={orderAfter(instance, done)} onswap={answer} />
      <div class="row"><b>Goal</b><Strip label="The goal" sequence={instance.goal} /></div>
    </DeckProvider>
  {/snippet}
</StepExercise>

<style>
  .row {
    justify-content: center;
    margin-top: 0.7rem;
  }
</style>
