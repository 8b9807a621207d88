<script lang="ts">
  import { ticks } from 'd3-array';
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
  import Axes, { plotArea } from '$components/drawing/Axes.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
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
      key: 'byStart',
      name: 'Insert by start, then sweep',
      colour: 'var(--kind-2)',
      dashes: 'none',
    },
    { key: 'byEnd', name: 'Merge sort by end, one pass', colour: 'var(--kind-1)', dashes: '6 4' },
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
  <Stage label={summary} height={300}>
    {#snippet children({ width, height })}
      {const plot = $derived(plotArea(width, height, 56))}
      {const x = (n: number) => plot.left + (n / size) * (plot.right - plot.left)}
      {const y = (n: number) => plot.bottom - (n / most) * (plot.bottom - plot.top)}
      <Axes
        {plot}
        x={{ title: 'Segments', ticks: ticks(0, size, 5).map((n) => [x(n), String(n)]) }}
        y={{ title: 'Comparisons', ticks: ticks(0, most, 4).map((n) => [y(n), formatNumber(n)]) }}
      />
      {#each SERIES as { key, name, colour, dashes }, row (key)}
        {const keyY = $derived(plot.top + 6 + row * 18)}
        <g data-mark={key}>
          <path
            d="M{plot.left + 6} {keyY}h22M{counts
              .map((each) => `${x(each.size)} ${y(each[key])}`)
              .join('L')}"
            fill="none"
            stroke={colour}
            stroke-width="3"
            stroke-linejoin="round"
            stroke-dasharray={dashes}
          />
          <circle cx={x(size)} cy={y(counts[POINTS][key])} r="5" fill={colour} />
          <text class="halo" x={plot.left + 34} y={keyY + 4} font-size="12" font-weight="600">
            {name}
          </text>
        </g>
      {/each}
    {/snippet}
  </Stage>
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
