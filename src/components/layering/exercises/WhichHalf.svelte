<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { name } from '$lib/layering/exercises/shared/clear-pairs.ts';
  import { formAt, whichHalf } from '$lib/layering/exercises/which-half.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Pictures from '../drawing/Pictures.svelte';
  import TryForm from '../input/TryForm.svelte';
</script>

<StepExercise definition={whichHalf}>
  {#snippet board({ instance, done, answer })}
    {const { patterns } = $derived(instance)}
    <DeckProvider deck={FULL}>
      <Pictures
        titles={patterns.map(name)}
        stacks={patterns.map((pattern) => [pattern])}
        height={110}
      />
      {#if answer}
        {#key patterns}<TryForm form={formAt(instance, done.length)} {patterns} />{/key}
      {/if}
    </DeckProvider>
  {/snippet}
</StepExercise>
