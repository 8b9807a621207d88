<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { pileAfter, type PlacingExercise } from '$lib/layering/exercises/shared/placing.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Towers from '../drawing/Towers.svelte';

  let { definition, rule }: { definition: PlacingExercise; rule: string } = $props();
</script>

<StepExercise {definition}>
  {#snippet board({ instance, done, wrong, answer })}
    <DeckProvider deck={instance.deck ?? FULL}>
      <Towers
        titles={[rule]}
        piles={[pileAfter(instance, done)]}
        height={388}
        named
        onpick={answer}
        refused={wrong}
      />
    </DeckProvider>
  {/snippet}
</StepExercise>
