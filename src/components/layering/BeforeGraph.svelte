<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { tableOf } from '$lib/layering/deck.ts';
  import { fallLevels } from '$lib/layering/heights.ts';
  import { mustComeBefore } from '$lib/layering/orders.ts';
  import { finishedPile } from '$lib/layering/steps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import Chip from './Chip.svelte';
  import { getCloth } from './cloth.ts';
  import { placesByLayer } from './tower-layout.ts';

  let { sequence, height = 330 }: { sequence: Sequence; height?: number } = $props();
  const cloth = getCloth();
  const head = $props.id();
  const levels = $derived(fallLevels(sequence, tableOf(cloth.deck)));
  const layers = $derived(placesByLayer(finishedPile(sequence, levels)));
  const arrows = $derived(mustComeBefore(sequence, tableOf(cloth.deck)));
  const rules = $derived(arrows.map(([low, high]) => `${sequence[low]} before ${sequence[high]}`));

  type Point = readonly [number, number];

  /** An arrow that skips a layer bows outwards, to miss the patterns in between. */
  function arrow([x1, y1]: Point, [x2, y2]: Point, gap: number, bow: number): string {
    const [from, to] = [y1 - gap, y2 + gap + 1];
    return `M${x1} ${from}Q${(x1 + x2) / 2 + bow} ${(from + to) / 2} ${x2 + (x1 - x2) * 0.15} ${to}`;
  }
</script>

<Stage label="What must come before what: {rules.join(', ') || 'nothing'}." {height}>
  {#snippet children({ width })}
    {const step = $derived(Math.min(92, (height - 24) / layers.length))}
    {const pitch = $derived(Math.min(84, width / Math.max(...layers.map((layer) => layer.length))))}
    {const size = $derived(Math.max(16, Math.min(48, step * 0.55, pitch - 8)))}
    {const point = (at: number): Point => {
      const layer = layers[levels[at]];
      const x = width / 2 + (layer.indexOf(at) - (layer.length - 1) / 2) * pitch;
      return [x, height / 2 + 12 - (levels[at] - (layers.length - 1) / 2) * step];
    }}
    <marker
      id={head}
      viewBox="0 0 6 6"
      refX="5"
      refY="3"
      markerWidth="4.5"
      markerHeight="4.5"
      orient="auto"
    >
      <path d="M0 0l6 3-6 3z" fill="var(--ink-soft)" />
    </marker>
    <text x={width / 2} y="14">Must come before</text>
    {#each layers as layer, level (level)}
      <rect
        data-mark="round"
        y={point(layer[0])[1] - size / 2 - 4}
        {width}
        height={size + 9}
        rx="8"
      />
    {/each}
    {#each arrows as [low, high] (`${low} ${high}`)}
      {const side = $derived(point(low)[0] + point(high)[0] < width ? -1 : 1)}
      {const bow = $derived(levels[high] - levels[low] > 1 ? side * pitch * 0.9 : 0)}
      <path
        class="arrow"
        data-mark="arrow"
        d={arrow(point(low), point(high), size / 2, bow)}
        marker-end="url(#{head})"
      />
    {/each}
    {#each sequence as pattern, at (at)}
      <Chip {pattern} {size} x={point(at)[0]} y={point(at)[1]} />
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
    stroke: var(--ink-soft);
    stroke-width: 1.7;
  }
</style>
