<script lang="ts">
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { createPicker } from '$lib/dungeons/dice.ts';
  import { narrateWalk } from '$lib/dungeons/narrate/walk.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import listing from '$lib/dungeons/walk.pseudo';
  import { isEventful, walk } from '$lib/dungeons/walk.ts';
  import { record } from '$lib/trace.ts';
  import WalkDrawing from './WalkDrawing.svelte';

  let { plan, cursor, seed = 1 }: { plan: Plan; cursor: Cursor; seed?: number } = $props();
  const quest = $derived(prepare(plan));
  const { steps } = $derived(record(walk(quest, { pick: createPicker(seed) })));
</script>

<Player
  {steps}
  bind:index={cursor.step}
  {listing}
  narrate={(step) => narrateWalk(quest, step)}
  isKeyMoment={isEventful}
>
  {#snippet drawing(step)}<WalkDrawing {plan} {steps} {step} />{/snippet}
</Player>
