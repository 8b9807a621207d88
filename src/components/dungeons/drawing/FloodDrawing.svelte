<script lang="ts">
  import type { FloodView } from '$lib/dungeons/narrate/flood.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import PlanDrawing from './plan/PlanDrawing.svelte';
  import type { Look } from './plan/scene.ts';

  interface Props {
    plan: FloorPlan;
    view: FloodView;
    heights?: readonly [number, number, number?];
    /** False to show the plan alone, without the queue and the keys. */
    lists?: boolean;
    wrong?: string;
    onpick?: (room: string) => void;
    action?: string;
  }

  let { plan, view, lists = true, wrong, ...rest }: Props = $props();
  const { room, visited, queue, keys, parked } = $derived(view);
  const adventurer = $derived({
    keys: new Set(keys),
    openRooms: new Set([...visited, ...queue]),
    emptied: new Set(visited),
  });

  function look(name: string): Look | undefined {
    if (name === wrong) return { tone: 'rejected' };
    if (name === room) return { tone: 'current' };
    if (visited.includes(name)) return { tone: 'done' };
    if (queue.includes(name)) return { tone: 'waiting', badge: queue.indexOf(name) + 1 };
    return parked.includes(name) ? { tone: 'rejected', badge: 'parked' } : undefined;
  }
</script>

<PlanDrawing {plan} {adventurer} {look} follow={room} legend={lists} {...rest} />
{#if lists}
  <dl>
    {#each [['Queue', queue], ['Parked', parked]] as const as [title, rooms] (title)}
      <dt>{title}</dt>
      <dd class={title}>
        {#each rooms as name (name)}<span>{name}</span>{:else}<i>empty</i>{/each}
      </dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template: 1.6rem 1.6rem / auto minmax(0, 1fr);
    align-items: center;
    gap: 0.15rem 0.5rem;
    max-width: 29rem;
    margin: 0.4rem auto 0;
    font-size: 0.82rem;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
    overflow: hidden;
    color: var(--ink-soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    display: inline-block;
    margin-right: 0.25rem;
    padding: 0.1rem 0.45rem;
    border: 1px dashed var(--waiting);
    border-radius: 0.3rem;
    background: var(--waiting-wash);
    color: var(--ink);
  }
  .Parked span {
    border: 1px solid var(--rejected);
    background: var(--rejected-wash);
  }
</style>
