<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { hasArrow, type Arrow, type ArrowGraph } from '$lib/layering/arrow-graph.ts';
  import { named } from '$lib/layering/narrate/arrows.ts';
  import Chip, { type ChipState } from '../Chip.svelte';
  import StackPicture from '../StackPicture.svelte';
  import { layOutRing, type RingLayout } from './ring-layout.ts';

  interface Props {
    graph: ArrowGraph;
    /** These patterns are down, and are drawn faintly. */
    placed?: readonly number[];
    /** Arrows that no longer matter. By default, those that leave a pattern which is down. */
    isSpent?: (arrow: Arrow) => boolean;
    /** Arrows to draw thickly: those in use, and those that show a fault. */
    lit?: readonly Arrow[];
    blamed?: readonly Arrow[];
    stateOf?: (pattern: number) => ChipState | undefined;
    /** How many arrows still point at each pattern. */
    counts?: ReadonlyMap<number, number>;
    /** True to draw the quilt: in a corner if there is room, and in the middle once it is whole. */
    quilt?: boolean;
    height?: number;
    compactHeight?: number;
    /** Room outside the ring, for labels. */
    margin?: number;
    onpick?: (pattern: number) => void;
    over?: Snippet<[RingLayout]>;
  }

  let {
    graph,
    placed = [],
    isSpent = ([from]) => placed.includes(from),
    lit = [],
    blamed = [],
    stateOf,
    counts,
    quilt = false,
    height = 330,
    compactHeight = Math.min(height, 280),
    margin = counts ? 22 : 6,
    onpick,
    over,
  }: Props = $props();

  const QUILT = 150;
  const isWhole = $derived(graph.patterns.every((pattern) => placed.includes(pattern)));
  const label = $derived.by(() => {
    const left = graph.patterns.filter((pattern) => !placed.includes(pattern));
    const rules = graph.arrows
      .filter((arrow) => !isSpent(arrow))
      .map(([a, b]) => `${a} before ${b}`);
    return `Patterns: ${left.join(', ') || 'all down'}. Arrows: ${rules.join(', ') || 'none'}.`;
  });

  function lookOf(arrow: Arrow): string {
    if (hasArrow(blamed, ...arrow)) return 'blamed';
    if (hasArrow(lit, ...arrow)) return 'lit';
    return isSpent(arrow) ? 'spent' : 'plain';
  }
</script>

<Stage
  {label}
  {height}
  narrowHeight={Math.min(height, 300)}
  {compactHeight}
  interactive={onpick !== undefined}
>
  {#snippet children(stage)}
    {const layout = $derived(layOutRing(graph, stage, margin))}
    {const { size, centre, place, draw } = $derived(layout)}
    {#each graph.arrows as arrow (String(arrow))}
      {const { line, head } = $derived(draw(arrow))}
      <g class={['arrow glide', lookOf(arrow)]} data-mark="arrow">
        <path class="line" d={line} />
        <path class="head" d={head} />
      </g>
    {/each}
    {#each graph.patterns as pattern (pattern)}
      {const { x, y } = $derived(place(pattern))}
      {const isDown = $derived(placed.includes(pattern))}
      {const state = $derived(stateOf?.(pattern))}
      <!-- A pattern that is down stays a button, so that the keyboard keeps its place. -->
      <g
        {...pickable(named(pattern), onpick && (() => isDown || onpick(pattern)))}
        aria-disabled={onpick && isDown ? true : undefined}
      >
        <rect class="target" x={x - 22} y={y - 22} width="44" height="44" />
        <g class="glide" opacity={isDown && !state ? 0.25 : 1}>
          <Chip {pattern} {size} {x} {y} {state} />
        </g>
      </g>
      {#if counts && !isDown}
        {const badge = $derived(layout.outside(pattern, 13))}
        <g class={['count', { zero: counts.get(pattern) === 0 }]} data-mark="count">
          <rect x={badge.x - 9} y={badge.y - 9} width="18" height="18" rx="4" />
          <text x={badge.x} y={badge.y + 4.5}>{counts.get(pattern)}</text>
        </g>
      {/if}
    {/each}
    {#if quilt}
      {const corner = $derived(stage.width < 660 ? 0 : 104)}
      {const side = $derived(isWhole ? Math.min(170, stage.height * 0.44) : corner)}
      {const [left, top] = $derived(
        side === corner && corner > 0 ? [0, 0] : [centre.x - side / 2, centre.y - side / 2],
      )}
      <g class="glide" style:transform="translate({left}px, {top}px) scale({side / QUILT})">
        <StackPicture sequence={placed} size={QUILT} />
      </g>
      {#if corner > 0 && !isWhole}
        <text x={corner / 2} y={corner + 16} text-anchor="middle">The quilt so far</text>
      {/if}
    {/if}
    {@render over?.(layout)}
  {/snippet}
</Stage>

<style>
  .arrow {
    color: var(--ink);
    stroke-width: 1.7;
  }
  .line {
    fill: none;
    stroke: currentColor;
  }
  .head {
    fill: currentColor;
  }
  .spent {
    opacity: 0.13;
  }
  .lit,
  .blamed {
    color: var(--current);
    stroke: currentColor;
    stroke-width: 3.6;
    stroke-linejoin: round;
  }
  .blamed {
    color: var(--rejected);
  }
  .blamed .line {
    stroke-dasharray: 7 3;
  }
  .target {
    fill: transparent;
  }
  .count rect {
    fill: var(--waiting);
  }
  .zero rect {
    fill: var(--done);
  }
  .count text {
    fill: var(--card);
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
