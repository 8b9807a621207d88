<script lang="ts">
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { walkDungeon } from '$lib/dungeons/algorithms/walk-dungeon.ts';
  import WalkPlayer from './WalkPlayer.svelte';

  let { plan }: { plan: FloorPlan } = $props();
  const seeds = Array.from({ length: 50 }, (_, seed) => seed);
  const seed = $derived(seeds.find((seed) => walkDungeon(plan, { seed }).outcome !== 'solved'));
</script>

<WalkPlayer {plan} {seed} />
