<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import {
    BACKWARDS,
    build,
    describeWall,
    noDoorways,
    WALLS,
  } from '$lib/dungeons/exercises/shared/doorways.ts';
  import type { Doorways, Site } from '$lib/dungeons/exercises/shared/doorways.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';

  interface Props {
    site: Site;
    doorways: Doorways;
    change?: (doorways: Doorways) => void;
  }

  let { site, doorways, change }: Props = $props();
  const plan = $derived(build(site, doorways));

  function cycle(wall: number): void {
    change?.(doorways.map((kind, index) => (index === wall ? (kind + 1) % (BACKWARDS + 1) : kind)));
  }
</script>

<div>
  <PlanDrawing {plan} adventurer={{ room: plan.start }}>
    {#snippet overlay(grid)}
      {#each change ? WALLS : [] as cells, wall (wall)}
        {const [a, b] = $derived(cells.map((cell) => grid.centre(plan.rooms[cell].at)))}
        <circle
          class="plan-target"
          cx={(a.x + b.x) / 2}
          cy={(a.y + b.y) / 2}
          r="17"
          {...pickable(`Change ${describeWall(site, wall, doorways[wall])}`, () => cycle(wall))}
        />
      {/each}
    {/snippet}
  </PlanDrawing>
</div>
{#if change}
  <div class="row">
    <Button label="Wall up everything" onclick={() => change(noDoorways())} />
    <small>Pick a round mark to change it: doorway, one way, the other way, wall.</small>
  </div>
{/if}

<style>
  circle {
    outline-offset: 0;
    stroke: var(--accent);
    stroke-dasharray: 2 3;
  }
</style>
