<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import { createPicker } from '$lib/dungeons/algorithms/walk-random.ts';
  import { narrateWalk } from '$lib/dungeons/narrate/walk.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { walkListing } from '$lib/dungeons/programs/listings/walk.ts';
  import { isEventful, walk } from '$lib/dungeons/algorithms/walk.ts';
  import { record } from '$lib/trace.ts';
  import WalkDrawing from '../drawing/WalkDrawing.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  let {
    plan,
    cursor = new Cursor(() => [plan]),
    seed = 1,
  }: { plan: FloorPlan; cursor?: Cursor; seed?: number } = $props();
  const prepared = $derived(prepare(plan));
  const { steps } = $derived(record(walk(prepared, { pick: createPicker(seed) })));
</script>

<AlgorithmPlayer
  {steps}
  bind:index={cursor.step}
  listing={walkListing(plan, { seed })}
  follow={followRooms({ plans: [plan], walks: true })}
  narrate={(step) => narrateWalk(prepared, step)}
  isKeyMoment={isEventful}
>
  {#snippet drawing(step)}<WalkDrawing {plan} {steps} {step} />{/snippet}
</AlgorithmPlayer>
