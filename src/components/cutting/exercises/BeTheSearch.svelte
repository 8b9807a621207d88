<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { answersSoFar, beTheSearch, LAST_CUT } from '$lib/cutting/exercises/be-the-search.ts';
  import Ladder from '../drawing/search/Ladder.svelte';
  import CutField from '../input/CutField.svelte';
</script>

<StepExercise definition={beTheSearch}>
  {#snippet board({ instance, done, answer })}
    <Ladder
      start={instance.start}
      answers={answersSoFar(instance, done)}
      allowed={instance.replies.length}
      concludes={done.length > instance.replies.length}
      height={180}
    />
    {#if answer}<CutField
        label="Cut"
        action="Answer"
        min={0}
        max={Math.max(LAST_CUT, instance.start.high)}
        onsubmit={answer}
      />{/if}
  {/snippet}
</StepExercise>
