<script lang="ts">
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { narrateSearch } from '$lib/dungeons/narrate/states.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { begin } from '$lib/dungeons/player.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import listing from '$lib/dungeons/state-search.pseudo';
  import { searchStates } from '$lib/dungeons/state-search.ts';
  import { record } from '$lib/trace.ts';
  import StateMaps from './StateMaps.svelte';

  let { plan, cursor }: { plan: Plan; cursor: Cursor } = $props();
  const quest = $derived(prepare(plan));
  const { steps } = $derived(record(searchStates(quest, begin(quest))));
</script>

<Player
  {steps}
  bind:index={cursor.step}
  {listing}
  narrate={narrateSearch}
  isKeyMoment={({ label }) => label === 'win'}
>
  {#snippet drawing(step)}<StateMaps {plan} {step} />{/snippet}
</Player>
