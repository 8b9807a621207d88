<script lang="ts">
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { routeOf } from '$lib/dungeons/algorithms/dijkstra.ts';
  import { FIRST_FLOOR, floorExample, shortestRoute } from '$lib/dungeons/examples/floors.ts';
  import { compareRoutes } from '$lib/dungeons/narrate/painted-floor.ts';
  import { cheapestOn, floorSchema, MUD, spentAlong } from '$lib/dungeons/painted-floor.ts';
  import type { Brush } from '../input/brush.ts';
  import Brushes from '../input/Brushes.svelte';
  import { floorForm } from '../input/floor-form.ts';
  import FloorPainter from '../input/FloorPainter.svelte';

  let floor = $state.raw(FIRST_FLOOR);
  let brush: Brush = $state(MUD);
  const cheapest = $derived(cheapestOn(floor));
  const short = $derived(shortestRoute(floor));
  const isShortCheapest = $derived(spentAlong(floor, short).at(-1) === cheapest.costs[floor.goal]);
</script>

<InputFigure
  id="dungeons-paint-the-floor"
  title="Paint the floor"
  caption="Choose a brush, and pick any passage or the rock between two rooms. With a keyboard, use the arrow keys and Enter. The yellow line is a cheapest route."
  bind:input={floor}
  schema={floorSchema}
  example={floorExample}
  form={floorForm}
>
  <FloorPainter
    {floor}
    {brush}
    route={isShortCheapest ? short : routeOf(cheapest, floor.goal)}
    other={isShortCheapest ? [] : short}
    onchange={(next) => (floor = next)}
  />
  <Brushes bind:brush withRooms />
  <Remark text={compareRoutes(floor)} />
</InputFigure>
