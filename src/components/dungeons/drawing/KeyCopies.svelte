<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { COPIES, describeState, ROOMS } from '$lib/dungeons/exercises/shared/copies.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { describePlan } from '$lib/dungeons/narrate/describe-plan.ts';
  import { capital } from '$lib/dungeons/narrate/names.ts';
  import { boundsOf, fitGrid } from './plan/geometry.ts';
  import Inventory from './plan/Inventory.svelte';
  import PlanMarks from './plan/PlanMarks.svelte';
  import type { Look } from './plan/scene.ts';

  interface Props {
    plan: FloorPlan;
    look: (state: number) => Look | undefined;
    onpick?: (state: number) => void;
    /** The one copy that can be picked from, if not all of them. */
    only?: number;
    /** Where picking a state turns it on and off. */
    isChosen?: (state: number) => boolean;
  }

  let { plan, look, onpick, only, isChosen }: Props = $props();
  const names = $derived(plan.rooms.map(({ name }) => name));
  const openWith = (keys: readonly string[]): Set<string> =>
    new Set(names.filter((_, room) => plan.rooms[room].locked.some((key) => keys.includes(key))));
</script>

<div>
  <div class="copies">
    {#each COPIES as { keys, name }, copy (name)}
      {const pick = $derived((only ?? copy) === copy ? onpick : undefined)}
      <div class={{ asked: only === copy }}>
        <p class="plan-heading">{capital(name)}</p>
        <Stage
          label={copy === 0 ? describePlan(plan) : `The same plan, with ${name}`}
          height={134}
          interactive={Boolean(pick)}
        >
          {#snippet children(size)}
            {const grid = $derived(fitGrid(boundsOf(plan), size.width, size.height))}
            <PlanMarks
              {plan}
              {grid}
              adventurer={{
                room: copy === 0 ? plan.start : undefined,
                keys: new Set(keys),
                openRooms: openWith(keys),
              }}
              look={(room) => look(copy * ROOMS + names.indexOf(room))}
            />
            {#each pick ? plan.rooms : [] as { at }, room (room)}
              {const state = $derived(copy * ROOMS + room)}
              {const { x, y } = $derived(grid.centre(at))}
              <rect
                class="plan-target"
                x={x - grid.width / 2}
                y={y - grid.height / 2}
                width={grid.width}
                height={grid.height}
                aria-pressed={isChosen?.(state)}
                {...pickable(`Mark ${describeState(plan, state)}`, () => pick?.(state))}
              />
            {/each}
          {/snippet}
        </Stage>
      </div>
    {/each}
  </div>
  <Inventory {plan} />
</div>

<style>
  .copies {
    display: grid;
    grid-template-columns: 1fr 1fr;
    max-width: 34rem;
    margin-inline: auto;
  }
  .copies > div {
    min-width: 0;
    padding-top: 0.2rem;
    border-radius: var(--radius);
  }
  /* On paper, one note about locked doors serves all four. */
  .copies > div:not(:last-child) :global(.stage::after) {
    display: none;
  }
  .copies p {
    font-weight: 600;
  }
  .asked {
    background: var(--current-wash);
  }
  .asked p {
    text-decoration: underline;
  }
</style>
