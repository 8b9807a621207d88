<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { first, startFor } from '$lib/dungeons/exercises/earlier/keep-or-throw-1.ts';
  import PlanDrawing from '../../drawing/plan/PlanDrawing.svelte';
  import FailedWalkPlayer from '../../players/FailedWalkPlayer.svelte';
</script>

<StepExercise definition={first}>
  {#snippet board({ instance, done })}
    <div>
      <PlanDrawing plan={instance.plan} adventurer={{ room: startFor(instance, done.length) }} />
    </div>
  {/snippet}
  {#snippet afterwards({ instance, done })}
    {const start = $derived(startFor(instance, done.indexOf('sometimes')))}
    <FailedWalkPlayer plan={{ ...instance.plan, start }} />
  {/snippet}
</StepExercise>
