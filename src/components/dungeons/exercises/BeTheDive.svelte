<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { beTheDive, diveSoFar, newestRoom } from '$lib/dungeons/exercises/be-the-dive.ts';
  import LabyrinthPlan from '../drawing/labyrinth/LabyrinthPlan.svelte';
</script>

<StepExercise definition={beTheDive}>
  {#snippet board({ instance, done, wrong, answer })}
    {const newest = $derived(newestRoom(instance, done))}
    <LabyrinthPlan
      labyrinth={instance.labyrinth}
      visits={diveSoFar(instance, done).visits}
      adventurer={{ room: newest }}
      look={(room) =>
        room === wrong ? { tone: 'rejected' } : room === newest ? { tone: 'current' } : undefined}
      action="Visit"
      onpick={answer}
    />
  {/snippet}
</StepExercise>
