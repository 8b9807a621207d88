<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { peel, remaining } from '$lib/layering/exercises/peel.ts';
  import PatternPicker from '../input/PatternPicker.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Pictures from '../drawing/Pictures.svelte';
</script>

<StepExercise definition={peel}>
  {#snippet board({ instance, done, answer })}
    <DeckProvider deck={FULL}>
      <div class="stack">
        <Pictures
          titles={['At the start', 'What is left']}
          stacks={[instance, remaining(instance, done)]}
          height={260}
        />
        <PatternPicker
          label="Patterns to lift"
          patterns={[...remaining(instance, done)].sort((a, b) => a - b)}
          onpick={answer}
        />
      </div>
    </DeckProvider>
  {/snippet}
</StepExercise>
