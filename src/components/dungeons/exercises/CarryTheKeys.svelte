<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { carryTheKeys } from '$lib/dungeons/exercises/carry-the-keys.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
</script>

<StepExercise definition={carryTheKeys}>
  {#snippet board({ instance: plan })}<div>
      <PlanDrawing {plan} adventurer={{ room: plan.start }} />
    </div>{/snippet}
  {#snippet afterwards({ instance })}
    {#await import('../players/WalkPlayer.svelte') then { default: WalkPlayer }}
      <WalkPlayer plan={instance} />
    {/await}
  {/snippet}
</StepExercise>
