<script lang="ts">
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import { BARS } from '$lib/dungeons/experiments/histogram.ts';
  import { formatNumber, percent } from '$lib/words.ts';

  interface Props {
    barWidth: number;
    exact?: readonly number[];
    sampled?: readonly number[];
  }

  let { barWidth, exact = [], sampled = [] }: Props = $props();
  const tallest = $derived(Math.max(0.01, ...(exact.length > 0 ? exact : sampled)) * 1.1);
  const tick = $derived(
    [0.01, 0.02, 0.03, 0.05, 0.1, 0.2].find((step) => step * 4 >= tallest) ?? 0.25,
  );
  const label = $derived(
    `How long the winning walks take, in bars of ${barWidth} moves. The exact chances are ${exact.map((chance) => percent(chance, 1)).join(', ') || 'not known'}.`,
  );
</script>

<Stage {label} height={290} narrowHeight={190}>
  {#snippet children({ width, height })}
    {const plot = $derived(plotArea(width, height, 38))}
    {const x = $derived((bar: number) => plot.left + (bar / BARS) * (plot.right - plot.left))}
    {const y = $derived(
      (share: number) => plot.bottom - Math.min(1, share / tick / 4) * (plot.bottom - plot.top),
    )}
    <Axes
      {plot}
      x={{
        title: 'Moves until every lock is open',
        ticks: [0, 5, 10, 15, 20].map((bar) => [x(bar), formatNumber(bar * barWidth)]),
      }}
      y={{
        title: 'Share of walks',
        ticks: [0, 1, 2, 3, 4].map((n) => [y(n * tick), percent(n * tick)]),
      }}
    />
    {#each sampled as share, bar (bar)}
      <rect x={x(bar) + 1} y={y(share)} width={x(1) - x(0) - 2} height={plot.bottom - y(share)} />
    {/each}
    <g data-mark="exact">
      <polyline points={exact.map((chance, bar) => `${x(bar + 0.5)},${y(chance)}`).join(' ')} />
      {#each exact as chance, bar (bar)}<circle cx={x(bar + 0.5)} cy={y(chance)} r="2.5" />{/each}
    </g>
    <g transform="translate({plot.right - 150} 10)">
      <rect y="-6" width="11" height="12" /><text x="16" y="4">sampled</text>
      <polyline points="82,0 104,0" /><circle cx="93" r="2.5" /><text x="109" y="4">exact</text>
    </g>
  {/snippet}
</Stage>

<style>
  rect {
    fill: var(--done-wash);
    stroke: var(--done);
  }
  polyline {
    fill: none;
    stroke: var(--kind-2);
    stroke-width: 2;
  }
  circle {
    fill: var(--kind-2);
  }
</style>
