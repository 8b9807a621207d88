<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Visits } from '$lib/dungeons/algorithms/graph-search.ts';
  import { planOf, type Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import PlanDrawing from '../plan/PlanDrawing.svelte';
  import type { Look } from '../plan/scene.ts';
  import Threads from './Threads.svelte';

  interface Props extends Omit<ComponentProps<typeof PlanDrawing>, 'plan'> {
    labyrinth: Labyrinth;
    /** Each visited room shows its moves, and an arrow to its parent. */
    visits?: Visits;
    better?: readonly string[];
  }

  let { labyrinth, visits, route, better, look, ...rest }: Props = $props();

  function lookOf(room: string): Look {
    const badge = visits?.get(room)?.moves;
    return {
      badgeInside: true,
      ...(badge !== undefined && { tone: 'done', badge }),
      ...look?.(room),
    };
  }
</script>

<div class="labyrinth">
  <PlanDrawing
    plan={planOf(labyrinth)}
    adventurer={{ room: labyrinth.start }}
    heights={[290, 250, 212]}
    legend={false}
    look={lookOf}
    {...rest}
  >
    {#snippet underlay(grid)}<Threads {labyrinth} {grid} {visits} {route} {better} />{/snippet}
  </PlanDrawing>
</div>

<style>
  .labyrinth {
    min-width: 0;
  }
  .labyrinth :global(.floor-plan .name) {
    font-size: 13px;
    font-weight: 700;
  }
</style>
