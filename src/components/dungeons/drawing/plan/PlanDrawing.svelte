<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { describePlan } from '$lib/dungeons/narrate/describe-plan.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { boundsOf, fitGrid, MARGIN, type Grid } from './geometry.ts';
  import PlanMarks from './PlanMarks.svelte';
  import Inventory from './Inventory.svelte';
  import type { Scene } from './scene.ts';

  interface Props extends Scene {
    plan: FloorPlan;
    /** The most that it would like to be, wide, narrow and compact. Past a point it scrolls instead. */
    heights?: readonly [number, number, number?];
    /** Space to leave all round, in cells. */
    border?: number;
    legend?: boolean;
    /** The room to keep in sight when the plan scrolls, if not the player's. */
    follow?: string;
    onpick?: (room: string) => void;
    /** What picking does, for a screen reader: "Start in". The room's name follows. */
    action?: string;
    svg?: SVGSVGElement;
    underlay?: Snippet<[Grid]>;
    /** Further controls, on top of everything. */
    overlay?: Snippet<[Grid]>;
  }

  let {
    plan,
    heights = [350, 300],
    border = 0,
    legend = true,
    follow,
    onpick,
    action = 'Pick',
    svg = $bindable(),
    underlay,
    overlay,
    adventurer,
    look,
    route,
  }: Props = $props();

  const bounds = $derived(boundsOf(plan, border));
  const [leastWidth, leastHeight] = $derived.by(() => {
    if (plan.rooms.some((room) => room.name.length > 3)) return [56, 48];
    const isBare = plan.rooms.every((room) => room.exits.length < 3 && !room.goal);
    return isBare && border === 0 ? [30, 28] : [52, 50];
  });
  function heightWithin(most: number, tallestCell: number, lowestCell = leastHeight): number {
    const cell = Math.min(tallestCell, Math.max(lowestCell, most / bounds.rows));
    return Math.ceil(Math.floor(cell) * bounds.rows) + 2 * MARGIN;
  }
  const height = $derived(heightWithin(heights[0], 92));
  const narrowHeight = $derived(heightWithin(heights[1], 78));
  const compactHeight = $derived(
    heightWithin(heights[2] ?? Math.min(heights[1], 232), 64, Math.min(leastHeight, 36)),
  );
  const minWidth = $derived(bounds.columns * leastWidth + 2 * MARGIN);
  const label = $derived(describePlan(plan));

  let frame: HTMLElement;
  let [frameWidth, frameHeight] = $state([0, 0]);
  const scrolls = $derived(
    frameWidth > 0 && (minWidth > frameWidth || Math.min(height, compactHeight) > frameHeight),
  );
  const followed = $derived(follow ?? adventurer?.room ?? plan.start);

  $effect(() => {
    const room = scrolls && plan.rooms.find(({ name }) => name === followed);
    if (!room) return;
    const x =
      ((room.at[0] - bounds.left + 0.5) / bounds.columns) * frame.scrollWidth - frameWidth / 2;
    const y =
      ((room.at[1] - bounds.top + 0.5) / bounds.rows) * frame.scrollHeight - frameHeight / 2;
    const isInSight =
      Math.abs(x - frame.scrollLeft) < frameWidth / 2 - leastWidth &&
      Math.abs(y - frame.scrollTop) < frameHeight / 2 - leastHeight;
    if (!isInSight) frame.scrollTo(x, y);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class="plan-scroll"
  tabindex={scrolls && !onpick ? 0 : undefined}
  bind:this={frame}
  bind:clientWidth={frameWidth}
  bind:clientHeight={frameHeight}
>
  <div style:min-width="{minWidth}px">
    <Stage
      {label}
      {height}
      {narrowHeight}
      {compactHeight}
      interactive={Boolean(onpick ?? overlay)}
      bind:svg
    >
      {#snippet children(size)}
        {const grid = $derived(fitGrid(bounds, size.width, size.height, size.compact))}
        <PlanMarks {plan} {grid} {adventurer} {look} {route} {underlay} />
        {#each onpick ? plan.rooms : [] as { name, at } (name)}
          {const { x, y } = $derived(grid.centre(at))}
          <rect
            class="plan-target"
            x={x - grid.width / 2}
            y={y - grid.height / 2}
            width={grid.width}
            height={grid.height}
            {...pickable(`${action} ${name}`, () => onpick?.(name))}
          />
        {/each}
        {@render overlay?.(grid)}
      {/snippet}
    </Stage>
  </div>
</div>
{#if scrolls}<p class="plan-heading">↔ Scroll the plan to see the rest.</p>{/if}
{#if legend}<Inventory {plan} {adventurer} />{/if}
