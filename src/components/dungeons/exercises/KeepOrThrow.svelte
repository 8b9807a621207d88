<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { keepOrThrow, startFor } from '$lib/dungeons/exercises/keep-or-throw.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import FailedWalkPlayer from '../players/FailedWalkPlayer.svelte';
</script>

<StepExercise definition={keepOrThrow}>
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
