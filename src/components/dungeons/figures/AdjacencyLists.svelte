<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import * as v from 'valibot';
  import { FIRST_LABYRINTH, labyrinthExample } from '$lib/dungeons/examples/labyrinths.ts';
  import { exitsOf, labyrinthSchema, toggleDoorway } from '$lib/dungeons/labyrinth.ts';
  import LabyrinthPlan from '../drawing/labyrinth/LabyrinthPlan.svelte';
  import Lists from '../drawing/labyrinth/Lists.svelte';
  import type { Look } from '../drawing/plan/scene.ts';
  import WallTargets from '../input/WallTargets.svelte';

  let input = $state.raw({ labyrinth: FIRST_LABYRINTH, room: 'G', asGraph: false });
  const { labyrinth, room, asGraph } = $derived(input);
  const exits = $derived(exitsOf(labyrinth, room));

  function look(name: string): Look | undefined {
    if (name === room) return { tone: 'current' };
    return exits.includes(name) ? { tone: 'waiting' } : undefined;
  }
</script>

<InputFigure
  id="dungeons-adjacency-lists"
  title="Rooms and lists"
  caption="Pick a room to find its list. Pick a + to open a doorway, or a doorway to close it, and watch two lists change."
  bind:input
  schema={v.object({ labyrinth: labyrinthSchema, room: v.string(), asGraph: v.boolean() })}
  example={(seed) => ({ ...input, labyrinth: labyrinthExample(seed) })}
>
  <div class={['pair', { asGraph }]}>
    <LabyrinthPlan
      {labyrinth}
      {look}
      action="Show the list of"
      onpick={(name) => (input = { ...input, room: name })}
    >
      {#snippet overlay(grid)}
        {const centres = $derived(
          new Map(labyrinth.rooms.map(({ name, at }) => [name, grid.centre(at)])),
        )}
        {#if asGraph}
          <g pointer-events="none" aria-hidden="true">
            {#each labyrinth.rooms as { name, exits: ends } (name)}
              {#each ends as end (end)}
                {const [a, b] = $derived([centres.get(name), centres.get(end)])}
                <line
                  x1={a?.x}
                  y1={a?.y}
                  x2={b?.x}
                  y2={b?.y}
                  stroke="var(--ink)"
                  stroke-width="2.5"
                />
              {/each}
            {/each}
            {#each centres as [name, { x, y }] (name)}
              {const tone = $derived(look(name)?.tone)}
              <circle
                cx={x}
                cy={y}
                r="13"
                fill="var(--{tone ? `${tone}-wash` : 'card'})"
                stroke="var(--{tone ?? 'ink'})"
                stroke-width={tone === 'current' ? 4 : 2}
                stroke-dasharray={tone === 'waiting' ? '4 3' : undefined}
              />
              <text {x} y={y + 4.5} text-anchor="middle" font-weight="700">{name}</text>
            {/each}
          </g>
        {/if}
        <WallTargets
          {labyrinth}
          {grid}
          ontoggle={(pair) =>
            (input = { ...input, labyrinth: toggleDoorway(labyrinth, pair), room: pair[0] })}
        />
      {/snippet}
    </LabyrinthPlan>
    <Lists {labyrinth} current={room} />
  </div>
  {#snippet settings()}
    <Choice
      label="Draw"
      hideLabel
      bind:value={() => asGraph, (next) => (input = { ...input, asGraph: next })}
      options={[
        [false, 'Rooms'],
        [true, 'Dots and lines'],
      ]}
    />
  {/snippet}
</InputFigure>

<style>
  .pair {
    display: grid;
    align-items: center;
    gap: 0.4rem 0.6rem;
  }
  .pair :global(.floor-plan) {
    transition: opacity var(--move);
  }
  .asGraph :global(.floor-plan) {
    opacity: 0;
  }
  @container panel (width >= 31rem) {
    .pair {
      grid-template-columns: minmax(0, 1fr) 11rem;
    }
  }
</style>
