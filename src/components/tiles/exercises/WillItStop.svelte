<script lang="ts">
  import { linesOf, willItStop } from '$lib/tiles/exercises/will-it-stop.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import ProgramCards from '../drawing/ProgramCards.svelte';
</script>

<StepExercise definition={willItStop}>
  {#snippet board({ instance, done, answer })}
    <ProgramCards
      programs={instance.map((f) => ({ name: `Function ${f.name}`, lines: linesOf(f) }))}
      asked={answer && done.length}
    />
  {/snippet}
</StepExercise>
