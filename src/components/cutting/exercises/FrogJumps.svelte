<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { frogJumps } from '$lib/cutting/exercises/frog-jumps.ts';
  import Pond from '../drawing/elsewhere/Pond.svelte';
</script>

<StepExercise definition={frogJumps}>
  {#snippet board({ instance, done, wrong, answer })}
    <Pond pond={instance} landings={done} refused={wrong} onpick={answer} />
  {/snippet}
</StepExercise>
