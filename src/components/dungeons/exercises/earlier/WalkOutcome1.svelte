<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { first } from '$lib/dungeons/exercises/earlier/walk-outcome-1.ts';
  import PlanDrawing from '../../drawing/plan/PlanDrawing.svelte';
  import WalkPlayer from '../../players/WalkPlayer.svelte';
</script>

<StepExercise definition={first}>
  {#snippet board({ instance: { plan, starts }, done })}
    <div><PlanDrawing {plan} adventurer={{ room: starts.at(done.length) }} /></div>
  {/snippet}
  {#snippet afterwards({ instance: { plan, starts }, done })}
    {const start = $derived(
      starts[done.findIndex((outcome) => outcome === 'solved' || outcome === 'gave-up')],
    )}
    <WalkPlayer plan={{ ...plan, start }} />
  {/snippet}
</StepExercise>
