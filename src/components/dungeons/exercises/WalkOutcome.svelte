<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { walkOutcome } from '$lib/dungeons/exercises/walk-outcome.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
</script>

<StepExercise definition={walkOutcome}>
  {#snippet board({ instance: { plan, starts }, done })}
    <div><FloorPlan {plan} player={{ room: starts.at(done.length) }} /></div>
  {/snippet}
  {#snippet afterwards({ instance: { plan, starts }, done })}
    {const start = $derived(
      starts[done.findIndex((outcome) => outcome === 'solved' || outcome === 'gave-up')],
    )}
    <Playback of="walk" plan={{ ...plan, start }} />
  {/snippet}
</StepExercise>
