<script lang="ts">
  import Chart from '$components/chart/Chart.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import Legend from '$components/chart/Legend.svelte';
  import Line from '$components/chart/Line.svelte';
  import {
    CHART_SEED,
    countComparisons,
    type Order,
  } from '$lib/cutting/experiments/comparisons.ts';
  import { SORTS } from './sort-series.ts';

  let { size, order }: { size: number; order: Order } = $props();

  const POINTS = 10;
  const counts = $derived(
    Array.from({ length: POINTS + 1 }, (_, point) =>
      countComparisons(Math.round((size * point) / POINTS), order, CHART_SEED),
    ),
  );
  const most = $derived(
    Math.max(...SORTS.flatMap(({ mark }) => Object.values(counts[POINTS][mark]))),
  );
</script>

<Chart
  label="Each sort’s comparisons, from 0 to {size} segments"
  height={280}
  x={{ title: 'Segments', domain: [0, size] }}
  y={{ title: 'Comparisons', domain: [0, most * 1.15], ticks: 4 }}
  margin={{ left: 56 }}
>
  {#each SORTS as { mark, colour, dashed } (mark)}
    <g data-mark={mark}>
      <Line
        points={counts.map((each) => [each.size, each[mark].end])}
        {colour}
        {dashed}
        thickness={3}
      />
      <Dots points={counts.slice(1).map((each) => [each.size, each[mark].start])} {colour} />
    </g>
  {/each}
  <Legend
    entries={[
      ...SORTS.map((sort) => ({ ...sort, name: `${sort.name}, by end` })),
      { name: 'The same, by start', colour: 'var(--ink-soft)', shape: 'dot' },
    ]}
  />
</Chart>
