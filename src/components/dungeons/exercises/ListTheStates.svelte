<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { listTheStates } from '$lib/dungeons/exercises/list-the-states.ts';
  import RoomChooser from '../input/RoomChooser.svelte';
</script>

<StepExercise definition={listTheStates}>
  {#snippet board({ instance: plan, done, wrong, answer })}
    <RoomChooser {plan} {done} {wrong} {answer} />
  {/snippet}
</StepExercise>
