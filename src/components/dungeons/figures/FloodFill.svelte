<script lang="ts">
  import { house } from '$lib/dungeons/examples/house.ts';
  import { floodFill } from '$lib/dungeons/flood.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import { shuffleUntil } from '$lib/dungeons/shuffle.ts';
  import { finish } from '$lib/trace.ts';
  import FloodStepper from '../FloodStepper.svelte';

  function parksADoor(plan: Plan): boolean {
    const { parked, reached } = finish(floodFill(prepare(plan)));
    return parked.length > 0 && reached.length > 7;
  }
</script>

<FloodStepper
  id="dungeons-flood-fill"
  title="The flood fill"
  caption="Ticked rooms are finished. Dashed rooms wait in the queue, numbered from its front. Pick a room to start there."
  first={{ ...house, start: 'yard' }}
  example={(seed) => shuffleUntil({ rooms: 14, locks: 3, loops: 2 }, seed, parksADoor)}
  firstFrame={(steps) => steps.findIndex(({ label, reached }) => label === 'queue' && reached > 2)}
/>
