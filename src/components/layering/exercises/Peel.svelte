<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { peel, remaining } from '$lib/layering/exercises/peel.ts';
  import Basket from '../Basket.svelte';
  import Cloth from '../Cloth.svelte';
  import Pictures from '../Pictures.svelte';
</script>

<StepExercise definition={peel}>
  {#snippet board({ instance, done, answer })}
    <Cloth deck={FULL}>
      <div class="stack">
        <Pictures
          titles={['At the start', 'What is left']}
          stacks={[instance, remaining(instance, done)]}
          height={260}
        />
        <Basket
          label="Patterns to lift"
          patterns={remaining(instance, done).toSorted((a, b) => a - b)}
          onpick={answer}
        />
      </div>
    </Cloth>
  {/snippet}
</StepExercise>
