<script lang="ts">
  import * as v from 'valibot';
  import Range from '$components/controls/Range.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { routeOf } from '$lib/dungeons/algorithms/dijkstra.ts';
  import { FIRST_FLOOR, floorExample } from '$lib/dungeons/examples/floors.ts';
  import { estimateRace } from '$lib/dungeons/experiments/estimate-race.ts';
  import { describeFloor } from '$lib/dungeons/narrate/painted-floor.ts';
  import { floorSchema, MUD } from '$lib/dungeons/painted-floor.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import { count } from '$lib/words.ts';
  import FloorMarks from '../drawing/floor/FloorMarks.svelte';
  import { layOutFloor } from '../drawing/floor/layout.ts';
  import { searchScene } from '../drawing/floor/scene.ts';
  import { painted, type Brush } from '../input/brush.ts';
  import Brushes from '../input/Brushes.svelte';
  import PassageTargets from '../input/PassageTargets.svelte';

  const NAMES = ['Dijkstra', 'A*'];
  const HEADING = 22;
  const HEAVIEST = 6;

  let input = $state.raw({ floor: FIRST_FLOOR, weight: 1 });
  let brush: Brush = $state(MUD);
  const { floor, weight } = $derived(input);
</script>

<Stepper
  id="dungeons-with-an-estimate"
  title="Aim at the crown"
  caption="Each search settles one room at every step, and stops at the crown. Dashed rooms are waiting. Paint either floor, and both change."
  bind:input
  schema={v.object({ floor: floorSchema, weight: wholeNumber(0, HEAVIEST) })}
  trace={(each) => estimateRace(each.floor, each.weight)}
  firstFrame={(steps) => steps.length - 1}
  example={(seed) => ({ weight, floor: floorExample(seed) })}
  narrate={({ sentence }) => sentence}
>
  {#snippet drawing({ sides })}
    <Stage label={describeFloor(floor)} height={270} narrowHeight={176} interactive>
      {#snippet children({ width, height })}
        {const half = $derived(width / 2 - 2)}
        {const layout = $derived(layOutFloor(floor, half, height - HEADING))}
        {#each sides as side, at (at)}
          {const newest = $derived(side.settled[side.settled.length - 1])}
          <g transform="translate({at * (width - half)} {HEADING})">
            <text
              x={half / 2}
              y={layout.box.y - 7}
              text-anchor="middle"
              font-size="14"
              font-weight="700"
            >
              {`${NAMES[at]}: ${count(side.settled.length, 'room')}`}
            </text>
            <FloorMarks
              {floor}
              {layout}
              {...searchScene(side, newest)}
              parents={[]}
              route={routeOf(side, newest)}
            />
            <PassageTargets
              {floor}
              {layout}
              action="{NAMES[at]}: paint"
              sweeps
              onpick={(passage) =>
                (input = { weight, floor: painted(floor, passage, Number(brush)) })}
            />
          </g>
        {/each}
      {/snippet}
    </Stage>
  {/snippet}
  {#snippet settings()}
    <Range
      label="Estimate for each move"
      min={0}
      max={HEAVIEST}
      bind:value={() => weight, (next) => (input = { floor, weight: next })}
    />
    <Brushes bind:brush />
  {/snippet}
</Stepper>
