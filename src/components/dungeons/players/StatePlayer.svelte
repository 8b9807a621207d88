<script lang="ts">
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import AlgorithmPlayer from '$components/player/AlgorithmPlayer.svelte';
  import { narrateSearch } from '$lib/dungeons/narrate/states.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { begin } from '$lib/dungeons/adventurer.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { stateSearchListing } from '$lib/dungeons/programs/listings/state-search.ts';
  import { searchStates } from '$lib/dungeons/algorithms/state-search.ts';
  import { record } from '$lib/trace.ts';
  import StateMaps from '../drawing/StateMaps.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  let { plan, cursor }: { plan: FloorPlan; cursor: Cursor } = $props();
  const prepared = $derived(prepare(plan));
  const { steps } = $derived(record(searchStates(prepared, begin(prepared))));
</script>

<AlgorithmPlayer
  {steps}
  bind:index={cursor.step}
  listing={stateSearchListing(plan)}
  follow={followRooms({ plans: [plan], walks: true })}
  narrate={narrateSearch}
  isKeyMoment={({ label }) => label === 'win'}
>
  {#snippet drawing(step)}<StateMaps {plan} {step} />{/snippet}
</AlgorithmPlayer>
