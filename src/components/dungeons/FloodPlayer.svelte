<script lang="ts">
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import listing from '$lib/dungeons/flood.pseudo';
  import { floodFill } from '$lib/dungeons/flood.ts';
  import { narrateFlood, viewFlood } from '$lib/dungeons/narrate/flood.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import { record } from '$lib/trace.ts';
  import FloodDrawing from './FloodDrawing.svelte';

  let { plan, cursor }: { plan: Plan; cursor: Cursor } = $props();
  const quest = $derived(prepare(plan));
  const { steps, result } = $derived(record(floodFill(quest)));
</script>

<Player
  {steps}
  bind:index={cursor.step}
  {listing}
  narrate={(step) => narrateFlood(quest, step, result.solved)}
>
  {#snippet drawing(step)}<FloodDrawing {plan} view={viewFlood(step)} />{/snippet}
</Player>
