<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { trustTheSample } from '$lib/dungeons/exercises/trust-the-sample.ts';
  import SampleLines from '../drawing/SampleLines.svelte';
</script>

<StepExercise definition={trustTheSample}>
  {#snippet board({ instance: { samples, target }, done })}
    <SampleLines {samples} {target} answered={done.length} />
  {/snippet}
</StepExercise>
