<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Range from '$components/controls/Range.svelte';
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
  import ComparisonBars from '../drawing/ComparisonBars.svelte';

  const [STEP, LARGEST] = [10, 600];

  let size = $state(100);
  let order: Order = $state('shuffled');
  let showsGrowth = $state(false);

  const counts = $derived(countComparisons(size, order, CHART_SEED));
  const summary = $derived(
    `${size} segments, sorted by end: ${formatNumber(counts.insertion.end)} comparisons with insertion sort, and ${formatNumber(counts.merge.end)} with merge sort.`,
  );
  const label = $derived(
    `${summary} By start: ${formatNumber(counts.insertion.start)} and ${formatNumber(counts.merge.start)}.`,
  );

  const shape = v.object({ size: wholeNumber(STEP, LARGEST), order: v.picklist(ORDERS) });
  const link: Linkable = {
    save: () => ({ size, order }),
    restore: (state) => void ({ size, order } = checked(shape, state, 'This link')),
  };
</script>

<Figure
  id="cutting-comparisons"
  title="Counting the work"
  caption="Comparisons for the sort and the sweep together. On shuffled segments, start or end makes little difference. The gap is between the two sorts."
  {link}
>
  <Pin>
    <ComparisonBars {counts} {label} />
    <Message text={summary} />
  </Pin>
  <div class="settings">
    <Range label="Segments" bind:value={size} min={STEP} max={LARGEST} step={STEP} />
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
  <details class="earlier" bind:open={showsGrowth}>
    <summary>Draw how the counts grow</summary>
    {#if showsGrowth}
      {#await import('../drawing/GrowthChart.svelte') then { default: GrowthChart }}
        <GrowthChart {size} {order} />
      {/await}
    {/if}
  </details>
</Figure>
