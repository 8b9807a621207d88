<script lang="ts">
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { walkDungeon } from '$lib/dungeons/walk-dungeon.ts';
  import WalkPlayer from './WalkPlayer.svelte';

  let { plan }: { plan: Plan } = $props();
  const seeds = Array.from({ length: 50 }, (_, seed) => seed);
  const seed = $derived(seeds.find((seed) => walkDungeon(plan, { seed }).outcome !== 'solved'));
</script>

<WalkPlayer {plan} {seed} />
