<script lang="ts">
  import Player from '$components/player/Player.svelte';
  import { solutionSteps } from '$lib/dungeons/narrate/solution.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import FloorPlan from './plan/FloorPlan.svelte';
  import ReasonPlan from './ReasonPlan.svelte';

  let { plan }: { plan: Plan } = $props();
  const steps = $derived(solutionSteps(plan));
</script>

<Player {steps} narrate={(step) => step.sentence}>
  {#snippet drawing({ reason, player, route })}
    {#if reason}<ReasonPlan {plan} {reason} />{:else}<FloorPlan {plan} {player} {route} />{/if}
  {/snippet}
</Player>
