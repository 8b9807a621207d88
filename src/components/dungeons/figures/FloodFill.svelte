<script lang="ts">
  import { house } from '$lib/dungeons/examples/house.ts';
  import { floodFill } from '$lib/dungeons/algorithms/flood.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { shuffleUntil } from '$lib/dungeons/examples/shuffle.ts';
  import { finish } from '$lib/trace.ts';
  import FloodStepper from '../players/FloodStepper.svelte';

  function parksADoor(plan: FloorPlan): boolean {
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
