<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { solutionSteps } from '$lib/dungeons/narrate/solution.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import ReasonPlan from '../drawing/ReasonPlan.svelte';

  let { plan, cursor = new Cursor(() => [plan]) }: { plan: FloorPlan; cursor?: Cursor } = $props();
  const steps = $derived(solutionSteps(plan));
</script>

<Player {steps} bind:index={cursor.step} narrate={(step) => step.sentence}>
  {#snippet drawing({ reason, adventurer, route })}
    {#if reason}<ReasonPlan {plan} {reason} />{:else}<PlanDrawing
        {plan}
        {adventurer}
        {route}
      />{/if}
  {/snippet}
</Player>
