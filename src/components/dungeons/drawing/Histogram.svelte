<script lang="ts">
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import type { Point } from '$components/chart/frame.ts';
  import Legend from '$components/chart/Legend.svelte';
  import Line from '$components/chart/Line.svelte';
  import { BARS } from '$lib/dungeons/experiments/histogram.ts';
  import { percent } from '$lib/words.ts';

  interface Props {
    barWidth: number;
    exact?: readonly number[];
    sampled?: readonly number[];
  }

  let { barWidth, exact = [], sampled = [] }: Props = $props();

  const SAMPLED = { colour: 'var(--done-wash)', stroke: 'var(--done)' };
  const EXACT = { colour: 'var(--kind-2)' };
  // The axis follows the exact chances, so that it stands still while samples arrive.
  const tallest = $derived(Math.max(0.01, ...(exact.length > 0 ? exact : sampled)) * 1.1);
  const tick = $derived(
    [0.01, 0.02, 0.03, 0.05, 0.1, 0.2].find((step) => step * 4 >= tallest) ?? 0.25,
  );
  const points = $derived(exact.map((chance, bar): Point => [(bar + 0.5) * barWidth, chance]));
  const label = $derived(
    `How long the winning walks take, in bars of ${barWidth} moves. The exact chances are ${exact.map((chance) => percent(chance, 1)).join(', ') || 'not known'}.`,
  );
</script>

<Chart
  {label}
  height={290}
  narrowHeight={190}
  compactHeight={160}
  x={{
    title: 'Moves until every lock is open',
    domain: [0, BARS * barWidth],
    ticks: [0, 5, 10, 15, 20].map((bar) => bar * barWidth),
  }}
  y={{
    title: 'Share of walks',
    domain: [0, 4 * tick],
    ticks: [0, 1, 2, 3, 4].map((n) => n * tick),
    format: percent,
  }}
>
  <Bars
    bars={sampled.map((share, bar) => [
      [bar * barWidth, (bar + 1) * barWidth],
      Math.min(share, 4 * tick),
    ])}
    gap={2}
    {...SAMPLED}
  />
  <g data-mark="exact">
    <Line {points} thickness={2} {...EXACT} />
    <Dots {points} radius={2.5} {...EXACT} />
  </g>
  <Legend
    position="above-right"
    entries={[
      { name: 'sampled', shape: 'bar', ...SAMPLED },
      { name: 'exact', shape: 'dotted-line', ...EXACT },
    ]}
  />
</Chart>
