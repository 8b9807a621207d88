<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import Dots from '$components/chart/Dots.svelte';
  import Legend from '$components/chart/Legend.svelte';
  import Line from '$components/chart/Line.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import {
    CHART_SEED,
    countComparisons,
    ORDERS,
    type Order,
  } from '$lib/cutting/experiments/comparisons.ts';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { formatNumber } from '$lib/words.ts';

  const [POINTS, LARGEST] = [10, 600];
  const SERIES = [
    {
      mark: 'byStart',
      name: 'Insert by start, then sweep',
      colour: 'var(--kind-2)',
      dashed: false,
    },
    { mark: 'byEnd', name: 'Merge sort by end, one pass', colour: 'var(--kind-1)', dashed: true },
  ] as const;

  let size = $state(100);
  let order: Order = $state('shuffled');

  const counts = $derived(
    Array.from({ length: POINTS + 1 }, (_, point) =>
      countComparisons(Math.round((size * point) / POINTS), order, CHART_SEED),
    ),
  );
  const { byStart, byEnd } = $derived(counts[POINTS]);
  const most = $derived(Math.max(byStart, byEnd) * 1.15);
  const summary = $derived(
    `${size} segments: ${formatNumber(byStart)} comparisons by start, and ${formatNumber(byEnd)} by end.`,
  );

  const shape = v.object({ size: wholeNumber(POINTS, LARGEST), order: v.picklist(ORDERS) });
  const link: Linkable = {
    save: () => ({ size, order }),
    restore: (state) => void ({ size, order } = checked(shape, state, 'This link')),
  };
</script>

<Figure
  id="cutting-comparisons"
  title="Counting the work"
  caption="Both methods find the same cuts. On shuffled segments one curve bends upwards, and the other stays almost straight."
  {link}
>
  <Chart
    label={summary}
    height={300}
    x={{ title: 'Segments', domain: [0, size] }}
    y={{ title: 'Comparisons', domain: [0, most], ticks: 4 }}
    margin={{ left: 56 }}
  >
    {#each SERIES as { mark, colour, dashed } (mark)}
      <g data-mark={mark}>
        <Line
          points={counts.map((each) => [each.size, each[mark]])}
          {colour}
          {dashed}
          thickness={3}
        />
        <Dots points={[[size, counts[POINTS][mark]]]} {colour} radius={5} />
      </g>
    {/each}
    <Legend entries={SERIES} />
  </Chart>
  <Message text={summary} />
  <div class="settings">
    <Range label="Segments" bind:value={size} min={POINTS} max={LARGEST} step={POINTS} />
    <Choice
      label="They arrive"
      bind:value={order}
      options={[
        ['shuffled', 'Shuffled'],
        ['sorted', 'In order'],
        ['backwards', 'Backwards'],
      ]}
    />
  </div>
</Figure>
