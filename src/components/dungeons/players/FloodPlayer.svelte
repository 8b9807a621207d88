<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import { floodListing } from '$lib/dungeons/programs/listings/flood.ts';
  import { floodFill } from '$lib/dungeons/algorithms/flood.ts';
  import { narrateFlood, viewFlood } from '$lib/dungeons/narrate/flood.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { record } from '$lib/trace.ts';
  import FloodDrawing from '../drawing/FloodDrawing.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  let { plan, cursor = new Cursor(() => [plan]) }: { plan: FloorPlan; cursor?: Cursor } = $props();
  const prepared = $derived(prepare(plan));
  const { steps, result } = $derived(record(floodFill(prepared)));
</script>

<AlgorithmPlayer
  {steps}
  bind:index={cursor.step}
  listing={floodListing(plan)}
  follow={followRooms({ plans: [plan] })}
  narrate={(step) => narrateFlood(prepared, step, result.solved)}
>
  {#snippet drawing(step)}<FloodDrawing {plan} view={viewFlood(step)} />{/snippet}
</AlgorithmPlayer>
