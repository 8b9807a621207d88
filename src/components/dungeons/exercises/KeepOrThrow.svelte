<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { keepOrThrow } from '$lib/dungeons/exercises/keep-or-throw.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
</script>

<StepExercise
  definition={keepOrThrow}
  earlier={{ 1: () => import('./earlier/KeepOrThrow1.svelte') }}
>
  {#snippet board({ instance, done })}
    <div>
      <PlanDrawing plan={instance.plan} adventurer={{ room: instance.starts.at(done.length) }} />
    </div>
  {/snippet}
  {#snippet afterwards({ instance, done })}
    {const start = $derived(instance.starts[Math.max(0, done.indexOf('sometimes'))])}

    {#await import('../players/FailedWalkPlayer.svelte') then { default: FailedWalkPlayer }}
      <FailedWalkPlayer plan={{ ...instance.plan, start }} />
    {/await}
  {/snippet}
</StepExercise>
