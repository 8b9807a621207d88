<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Sequence } from '$lib/layering/table.ts';
  import { layOutBefore, type Spot } from './before-layout.ts';
  import Chip from '../Chip.svelte';

  interface Props {
    title: string;
    sequence: Sequence;
    levels: readonly number[];
    /** Between places in the sequence. Each leads to a higher level. */
    arrows: readonly (readonly [number, number])[];
    /** The patterns of a chain to draw thickly, one from each level. */
    chain?: Sequence;
    height?: number;
  }

  let { title, sequence, levels, arrows, chain = [], height: tallest = 330 }: Props = $props();
  const head = $props.id();
  const rows = $derived(Math.max(0, ...levels) + 1);
  const isInChain = ([low, high]: readonly [number, number]): boolean =>
    chain[levels[low]] === sequence[low] && chain[levels[low] + 1] === sequence[high];
  const { spots, routes, widest } = $derived(layOutBefore(levels, arrows));
  const rules = $derived(arrows.map(([low, high]) => `${sequence[low]} before ${sequence[high]}`));

  /** An arrow leans towards where it is going, so that arrows at one pattern stay apart. */
  function pathOf(points: readonly (readonly [number, number])[], size: number): string {
    const last = points.length - 1;
    const lean = (at: number, towards: number): number =>
      points[at][0] +
      Math.max(-0.35 * size, Math.min(0.35 * size, (points[towards][0] - points[at][0]) * 0.3));
    const lanes = points.slice(1, last).map(([x, y]) => `L${x} ${y + size / 2}v${-size}`);
    return `M${lean(0, 1)} ${points[0][1] - size / 2}${lanes.join('')}L${lean(last, last - 1)} ${points[last][1] + size / 2 + 2}`;
  }
</script>

<Stage
  label="What must come before what: {rules.join(', ') || 'nothing'}."
  height={tallest}
  compactHeight={Math.min(tallest, 270)}
>
  {#snippet children({ width, height })}
    {const step = $derived(Math.min(100, (height - 24) / rows))}
    {const pitch = $derived(Math.min(84, width / widest))}
    {const size = $derived(Math.max(16, Math.min(48, step * 0.52, pitch - 10)))}
    {const y = (level: number): number => height / 2 + 12 - (level - (rows - 1) / 2) * step}
    {const point = (spot: Spot): [number, number] => [
      width / 2 + spot.across * pitch,
      y(spot.level),
    ]}
    <marker
      id={head}
      viewBox="0 0 6 6"
      refX="5"
      refY="3"
      markerUnits="userSpaceOnUse"
      markerWidth="7.65"
      markerHeight="7.65"
      orient="auto"
    >
      <path d="M0 0l6 3-6 3z" fill="var(--ink)" />
    </marker>
    <text x={width / 2} y="14">{title}</text>
    {#each { length: rows }, level (level)}
      <rect data-mark="round" y={y(level) - size / 2 - 4} {width} height={size + 9} rx="8" />
    {/each}
    {#each sequence as pattern, at (at)}
      <Chip
        {pattern}
        {size}
        x={point(spots[at])[0]}
        y={y(levels[at])}
        state={chain.includes(pattern) ? 'current' : undefined}
      />
    {/each}
    {#each routes as route, at (at)}
      <path
        class={['arrow', { chain: isInChain(arrows[at]) }]}
        data-mark="arrow"
        d={pathOf(route.map(point), size)}
        marker-end="url(#{head})"
      />
    {/each}
  {/snippet}
</Stage>

<style>
  text {
    font-weight: 650;
    text-anchor: middle;
  }
  rect {
    fill: var(--well);
  }
  .arrow {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.7;
    stroke-linejoin: round;
  }
  .chain {
    stroke: var(--current);
    stroke-width: 3.6;
  }
</style>
