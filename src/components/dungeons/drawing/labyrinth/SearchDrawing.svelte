<script lang="ts">
  import {
    routeTo,
    searchAt,
    type Order,
    type SearchStep,
  } from '$lib/dungeons/algorithms/graph-search.ts';
  import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import type { Look } from '../plan/scene.ts';
  import LabyrinthPlan from './LabyrinthPlan.svelte';

  interface Props {
    labyrinth: Labyrinth;
    order: Order;
    step: SearchStep;
    onpick?: (room: string) => void;
  }

  let { labyrinth, order, step, onpick }: Props = $props();
  const { label, arrival } = $derived(step);
  const { visits, waiting } = $derived(searchAt(step));
  const route = $derived(
    label === 'back' || label === 'done'
      ? routeTo(visits, labyrinth.goal).slice(arrival.moves)
      : [],
  );
  const MOST_SHOWN = 8;
  const isQueue = $derived(order === 'flood');
  const shown = $derived(isQueue ? waiting.slice(0, MOST_SHOWN) : waiting.slice(-MOST_SHOWN));

  function look(room: string): Look | undefined {
    if (room === arrival.room && label !== 'done' && label !== 'start')
      return { tone: label === 'skip' ? 'rejected' : 'current' };
    return !visits.has(room) && waiting.some((each) => each.room === room)
      ? { tone: 'waiting' }
      : undefined;
  }
</script>

<LabyrinthPlan
  {labyrinth}
  {visits}
  {route}
  {look}
  {onpick}
  follow={arrival.room}
  action="Start in"
/>
<p class={{ isQueue }} data-mark="waiting">
  <b>{isQueue ? 'Queue' : 'Stack'}</b>
  <span class="line" translate="no">
    {#if !isQueue && waiting.length > MOST_SHOWN}…{/if}
    {#each shown as each, at (step.added.indexOf(each))}
      <span class={{ next: at === (isQueue ? 0 : shown.length - 1) }}>{each.room}</span>
    {/each}
    {#if isQueue && waiting.length > MOST_SHOWN}…{/if}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 22rem;
    margin: 0.3rem auto 0;
    font-size: 0.85rem;
  }
  /* A queue is open at both ends, and a stack at one. */
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.2rem;
    height: 2.1rem;
    padding-inline: 0.25rem;
    overflow: hidden;
    border: solid var(--line-strong);
    border-width: 2px 0 2px 5px;
  }
  .isQueue .line {
    border-left-width: 0;
  }
  .line span {
    padding: 0 0.42rem;
    border: 1px dashed var(--waiting);
    border-radius: 0.3rem;
    background: var(--waiting-wash);
    font-weight: 600;
  }
  .line .next {
    border-style: solid;
    background: var(--waiting);
    color: var(--card);
  }
</style>
