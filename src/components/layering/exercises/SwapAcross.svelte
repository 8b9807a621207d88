<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { orderAfter, swapAcross } from '$lib/layering/exercises/swap-across.ts';
  import Cloth from '../Cloth.svelte';
  import Strip from '../Strip.svelte';
  import SwapRow from '../SwapRow.svelte';
</script>

<StepExercise definition={swapAcross}>
  {#snippet board({ instance, done, answer })}
    <Cloth deck={FULL}>
      <SwapRow sequence={orderAfter(instance, done)} onswap={answer} />
      <div class="row"><b>Goal</b><Strip label="The goal" sequence={instance.goal} /></div>
    </Cloth>
  {/snippet}
</StepExercise>

<style>
  .row {
    justify-content: center;
    margin-top: 0.7rem;
  }
</style>
