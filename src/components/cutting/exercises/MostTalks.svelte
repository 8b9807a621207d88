<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { mostTalks } from '$lib/cutting/exercises/most-talks.ts';
  import Timetable from '../drawing/elsewhere/Timetable.svelte';
</script>

<StepExercise definition={mostTalks}>
  {#snippet board({ instance, done, wrong, answer })}
    <Timetable day={instance} chosen={done} refused={wrong} onpick={answer} />
  {/snippet}
</StepExercise>
