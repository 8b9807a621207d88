<script lang="ts">
  import * as v from 'valibot';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { routeTo } from '$lib/dungeons/algorithms/graph-search.ts';
  import { FIRST_LABYRINTH, labyrinthExample } from '$lib/dungeons/examples/labyrinths.ts';
  import { bothSearches } from '$lib/dungeons/experiments/both-searches.ts';
  import { labyrinthSchema, planOf } from '$lib/dungeons/labyrinth.ts';
  import { describePlan } from '$lib/dungeons/narrate/describe-plan.ts';
  import Threads from '../drawing/labyrinth/Threads.svelte';
  import { boundsOf, fitGrid } from '../drawing/plan/geometry.ts';
  import PlanMarks from '../drawing/plan/PlanMarks.svelte';

  const SEARCHES = [
    ['flood', 'Flood'],
    ['dive', 'Dive'],
  ] as const;
  const HEADING = 20;
  const schema = v.pipe(
    labyrinthSchema,
    v.check(({ rooms }) => rooms.every(({ at }) => at[0] < 5 && at[1] < 4)),
  );

  let labyrinth = $state.raw(FIRST_LABYRINTH);
  const plan = $derived(planOf(labyrinth));
</script>

<Stepper
  id="dungeons-side-by-side"
  title="Side by side"
  caption="Each search makes one visit at every step. The yellow line is the thread to its newest room, and at the end to the crown. Pick a room to move the crown there."
  bind:input={labyrinth}
  {schema}
  trace={bothSearches}
  firstFrame={(steps) => Math.min(7, steps.length - 1)}
  example={labyrinthExample}
  narrate={({ sentence }) => sentence}
  isKeyMoment={({ label }) => label === 'crown'}
>
  {#snippet drawing(step)}
    <Stage
      label="The same plan twice. {describePlan(plan)}"
      height={250}
      narrowHeight={180}
      interactive
    >
      {#snippet children({ width, height })}
        {const grid = $derived(fitGrid(boundsOf(plan), width / 2, height - HEADING))}
        {#each SEARCHES as [order, title], side (order)}
          {const visits = $derived(step[order])}
          {const newest = $derived(
            step.label === 'done' ? labyrinth.goal : [...visits.keys()][visits.size - 1],
          )}
          <g transform="translate({(side * width) / 2} {HEADING})">
            <text x={width / 4} y="-5" text-anchor="middle" font-size="15" font-weight="700">
              {title}
            </text>
            <PlanMarks
              {plan}
              {grid}
              look={(room) =>
                visits.get(room) && {
                  tone: room === newest ? 'current' : 'done',
                  badge: visits.get(room)?.moves,
                  badgeInside: true,
                }}
            >
              {#snippet underlay()}<Threads
                  {labyrinth}
                  {grid}
                  {visits}
                  route={routeTo(visits, newest)}
                />{/snippet}
            </PlanMarks>
            {#each labyrinth.rooms as { name, at } (name)}
              {const { x, y } = $derived(grid.centre(at))}
              <rect
                class="plan-target"
                x={x - grid.width / 2}
                y={y - grid.height / 2}
                width={grid.width}
                height={grid.height}
                {...pickable(
                  `${title}: put the crown in ${name}`,
                  () => (labyrinth = { ...labyrinth, goal: name }),
                )}
                role="button"
                tabindex={-side}
              />
            {/each}
          </g>
        {/each}
      {/snippet}
    </Stage>
  {/snippet}
</Stepper>
