<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_FLOOR, floorExample } from '$lib/dungeons/examples/floors.ts';
  import { floorSearch } from '$lib/dungeons/experiments/floor-search.ts';
  import { narrateFloorSearch } from '$lib/dungeons/narrate/painted-floor.ts';
  import { floorSchema, MUD } from '$lib/dungeons/painted-floor.ts';
  import { dijkstraListing } from '$lib/dungeons/programs/listings/dijkstra.ts';
  import { stepScene } from '../drawing/floor/step-scene.ts';
  import { followCosts } from '../drawing/follow/costs-follower.ts';
  import type { Brush } from '../input/brush.ts';
  import Brushes from '../input/Brushes.svelte';
  import { floorForm } from '../input/floor-form.ts';
  import FloorPainter from '../input/FloorPainter.svelte';

  let floor = $state.raw(FIRST_FLOOR);
  let brush: Brush = $state(MUD);
</script>

<Stepper
  id="dungeons-cheapest-first"
  title="The cheapest room first"
  caption="Rooms with a solid edge are settled. Dashed rooms are waiting, and show their best offer so far. Each small arrow points to a parent. You can paint here too."
  bind:input={floor}
  schema={floorSchema}
  trace={floorSearch}
  firstFrame={(steps) => steps.findIndex(({ settled }) => settled.length > 1) - 1}
  example={floorExample}
  form={floorForm}
  listing={dijkstraListing(floor)}
  follow={followCosts({ floor })}
  narrate={(step) => narrateFloorSearch(floor, step)}
  isKeyMoment={({ label, room }) => label === 'lower' || room === floor.goal}
>
  {#snippet drawing(step)}
    <FloorPainter
      {floor}
      {brush}
      tallest={320}
      {...stepScene(floor, step)}
      onchange={(next) => (floor = next)}
    />
  {/snippet}
  {#snippet settings()}<Brushes bind:brush withRooms />{/snippet}
</Stepper>
