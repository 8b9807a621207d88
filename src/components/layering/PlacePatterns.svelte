<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { pileAfter, type PlacingExercise } from '$lib/layering/exercises/placing.ts';
  import Cloth from './Cloth.svelte';
  import Towers from './Towers.svelte';

  let { definition, rule }: { definition: PlacingExercise; rule: string } = $props();
</script>

<StepExercise {definition}>
  {#snippet board({ instance, done, wrong, answer })}
    <Cloth deck={FULL}>
      <Towers
        titles={[rule]}
        piles={[pileAfter(instance, done)]}
        height={350}
        named
        onpick={answer}
        refused={wrong}
      />
    </Cloth>
  {/snippet}
</StepExercise>
