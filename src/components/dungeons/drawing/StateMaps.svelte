<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { shortKey } from '$lib/dungeons/narrate/names.ts';
  import { stateInFocus } from '$lib/dungeons/narrate/states.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { belongings, locksOpened } from '$lib/dungeons/adventurer.ts';
  import { hopefulStates, MAX_FIGURE_STATES } from '$lib/dungeons/algorithms/state-search.ts';
  import type { SearchStep, State } from '$lib/dungeons/algorithms/state-search.ts';
  import PlanDrawing from './plan/PlanDrawing.svelte';
  import { boundsOf, fitGrid } from './plan/geometry.ts';
  import PlanMarks from './plan/PlanMarks.svelte';
  import type { Look } from './plan/scene.ts';

  let { plan, step }: { plan: FloorPlan; step: SearchStep } = $props();

  const states = $derived(step.states);
  const hopeful = $derived(
    states.length > MAX_FIGURE_STATES ? new Set(states) : hopefulStates(states),
  );
  const maps = $derived.by(() => {
    const groups = new Map<string, State[]>();
    for (const state of states) {
      const name = belongings(state.adventurer);
      groups.set(name, [...(groups.get(name) ?? []), state]);
    }
    return [...groups.values()];
  });

  const bounds = $derived(boundsOf(plan));
  const isSmall = $derived(bounds.columns <= 3 && bounds.rows <= 2);
  const perPage = $derived(isSmall ? 6 : bounds.columns <= 5 && bounds.rows <= 4 ? 2 : 1);
  const focus = $derived(stateInFocus(step));
  const current = $derived(maps.findIndex((map) => map.includes(focus)));
  const first = $derived(current - (current % perPage));
  const height = $derived(bounds.rows * 54 + 10);

  function lookOf(state: State | undefined): Look | undefined {
    if (!state || state.index >= step.found) return undefined;
    if (step.label === 'finish' && !hopeful.has(state)) return { tone: 'rejected' };
    const badge = state.won ? `${state.moves}★` : state.moves;
    if (state === step.state && step.label !== 'finish') return { tone: 'current', badge };
    return { tone: state.index < step.visited ? 'done' : 'waiting', badge };
  }

  const lookIn = (map: readonly State[]) => (room: string) =>
    lookOf(map.find(({ adventurer }) => adventurer.room === room));

  function titleOf({ adventurer }: State): string {
    const small = Array<string>(adventurer.smallKeys).fill('small');
    const keys = [...[...adventurer.keys].map(shortKey), ...small];
    const opened = locksOpened(adventurer);
    return `${keys.join(' + ') || 'no keys'}${opened > 0 ? `, ${opened} open` : ''}`;
  }
</script>

<div class={['maps', { small: isSmall }]}>
  {#each { length: Math.min(perPage, maps.length) }, slot (slot)}
    {const map = $derived(maps.at(first + slot) ?? maps[0])}
    {const isKnown = $derived(first + slot < maps.length && map[0].index < step.found)}
    <div class={{ unknown: !isKnown }}>
      <p class="plan-heading">{isKnown ? titleOf(map[0]) : '\u00a0'}</p>
      {#if perPage === 1}
        <PlanDrawing {plan} legend={false} adventurer={focus.adventurer} look={lookIn(map)} />
      {:else}
        <Stage
          label={isKnown ? `The plan for ${titleOf(map[0])}` : 'A copy not yet reached'}
          {height}
          compactHeight={isSmall ? bounds.rows * 42 + 10 : height}
        >
          {#snippet children(size)}
            <PlanMarks
              {plan}
              grid={fitGrid(bounds, size.width, size.height)}
              adventurer={isKnown ? { ...map[0].adventurer, room: undefined } : undefined}
              look={isKnown ? lookIn(map) : undefined}
            />
          {/snippet}
        </Stage>
      {/if}
    </div>
  {/each}
</div>
{#if maps.length > perPage}
  <p class="plan-heading">Now on copy {current + 1} of {maps.length}</p>
{/if}

<style>
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 0.2rem;
  }
  .small {
    grid-template-columns: repeat(auto-fit, minmax(max(9.5rem, 31%), 1fr));
  }
  .maps > div {
    min-width: 0;
    transition: opacity var(--move);
  }
  .maps p {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .unknown {
    opacity: 0.14;
  }
</style>
