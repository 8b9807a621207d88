<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { MOST_BREAKS, shareTheChocolate } from '$lib/tiles/exercises/share-the-chocolate.ts';
  import Chocolate from '../drawing/elsewhere/Chocolate.svelte';
  import NumberAnswer from '../input/NumberAnswer.svelte';
</script>

<StepExercise definition={shareTheChocolate}>
  {#snippet board({ instance: { bar, parts }, done, answer, onPaper })}
    {#if onPaper}
      <Chocolate parts={[bar]} />
      <Chocolate {parts} />
    {:else}
      <Chocolate
        parts={done.length === 1 ? parts : [bar]}
        knife={done.length > 1}
        separated={done.length > 2}
      />
    {/if}
    {#if answer}
      <NumberAnswer
        label={done.length < 2 ? 'Breaks' : 'Cuts'}
        max={MOST_BREAKS}
        onanswer={answer}
      />
    {/if}
  {/snippet}
</StepExercise>
