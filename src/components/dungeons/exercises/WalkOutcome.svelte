<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { walkOutcome } from '$lib/dungeons/exercises/walk-outcome.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import WalkPlayer from '../players/WalkPlayer.svelte';
</script>

<StepExercise
  definition={walkOutcome}
  earlier={{ 1: () => import('./earlier/WalkOutcome1.svelte') }}
>
  {#snippet board({ instance: { plan, starts }, done })}
    {#if done.length < starts.length}
      <div><PlanDrawing {plan} adventurer={{ room: starts[done.length] }} /></div>
    {/if}
  {/snippet}
  {#snippet afterwards({ instance: { plan, starts }, done })}
    {const start = $derived(starts.find((_, at) => done[at] !== 'trapped') ?? starts[0])}
    <WalkPlayer plan={{ ...plan, start }} />
  {/snippet}
</StepExercise>
