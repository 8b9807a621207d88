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
  import Pin from '$components/figure/Pin.svelte';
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
  const SORTS = [
    { mark: 'insertion', name: 'Insertion sort', colour: 'var(--kind-2)', dashed: false },
    { mark: 'merge', name: 'Merge sort', colour: 'var(--kind-1)', dashed: true },
  ] as const;

  let size = $state(100);
  let order: Order = $state('shuffled');

  const counts = $derived(
    Array.from({ length: POINTS + 1 }, (_, point) =>
      countComparisons(Math.round((size * point) / POINTS), order, CHART_SEED),
    ),
  );
  const last = $derived(counts[POINTS]);
  const most = $derived(Math.max(...SORTS.flatMap(({ mark }) => Object.values(last[mark]))) * 1.15);
  const summary = $derived(
    [
      `${size} segments.`,
      ...SORTS.map(
        ({ mark, name }) =>
          `${name}: ${formatNumber(last[mark].end)} by end, ${formatNumber(last[mark].start)} by start.`,
      ),
    ].join(' '),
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
  caption="Comparisons for the sort and the sweep together. Lines sort by end, and dots sort by start. On shuffled segments the dots stay by their line: the gap is between the two sorts."
  {link}
>
  <Pin>
    <Chart
      label={summary}
      height={300}
      x={{ title: 'Segments', domain: [0, size] }}
      y={{ title: 'Comparisons', domain: [0, most], ticks: 4 }}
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
          ...SORTS,
          { name: 'The same, by start', colour: 'var(--ink-soft)', shape: 'dot' },
        ]}
      />
    </Chart>
    <Message text={summary} />
  </Pin>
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
