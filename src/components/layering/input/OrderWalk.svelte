<script lang="ts">
  import { tableOf } from '$lib/layering/deck.ts';
  import { countOrders, MAX_PART_STACKS, orderGraph } from '$lib/layering/algorithms/orders.ts';
  import { MAX_DRAWN } from '$lib/layering/schemas.ts';
  import { sameSequence } from '$lib/layering/algorithms/steps.ts';
  import { harmlessGaps, swapAt } from '$lib/layering/algorithms/swaps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { formatNumber } from '$lib/words.ts';
  import BeforeGraph from '../drawing/orders/BeforeGraph.svelte';
  import { getDeckContext } from '../drawing/deck-context.ts';
  import OrderMap from '../drawing/orders/OrderMap.svelte';
  import Pictures from '../drawing/Pictures.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import SwapRow from './SwapRow.svelte';

  interface Props {
    start: Sequence;
    order: Sequence;
    onmove: (order: Sequence) => void;
  }

  let { start, order, onmove }: Props = $props();
  const MAX_ORDERS_DRAWN = 60;
  const deckContext = getDeckContext();
  const table = $derived(tableOf(deckContext.deck));
  const origin = $derived(start);
  const drawable = $derived(origin.length <= MAX_DRAWN);
  const graph = $derived(drawable ? orderGraph(origin, table, MAX_ORDERS_DRAWN) : undefined);
  const total = $derived(countOrders(origin, table));
  const current = $derived(
    Math.max(0, graph?.orders.findIndex((each) => sameSequence(each, order)) ?? 0),
  );
  let trail: number[] = $derived(graph ? [0] : []);
  const visited = $derived(new Set([...trail, current]));

  function move(next: Sequence): void {
    trail = [...visited];
    onmove(next);
  }

  const sentence = $derived.by(() => {
    if (total === undefined) {
      return `Too many sequences to count: that passed the limit of ${formatNumber(MAX_PART_STACKS)} part-built stacks.`;
    }
    if (total === 1) return 'No harmless swap is possible, so this stack has just one sequence.';
    if (!graph) {
      return `This stack has ${formatNumber(total)} sequences. The map is drawn for up to ${MAX_ORDERS_DRAWN} sequences of ${MAX_DRAWN} patterns.`;
    }
    const progress = visited.size === total ? 'all' : `${visited.size} of the`;
    return `You are at ${order.join(', ')}, and have visited ${progress} ${total} sequences.`;
  });
</script>

{#if drawable}
  <div class="maps">
    <div class="picture"><Pictures titles={['The picture']} stacks={[order]} height={200} /></div>
    <BeforeGraph sequence={start} />
    {#if graph}
      <OrderMap {graph} {current} {visited} onpick={move} />
    {:else}
      <p><b>{total === undefined ? 'Too many' : formatNumber(total)}</b> sequences</p>
    {/if}
  </div>
  <SwapRow
    sequence={order}
    open={harmlessGaps(order, table)}
    onswap={(gap) => move(swapAt(order, gap))}
  />
{/if}
<Remark text={sentence} tone={graph && visited.size === total ? 'right' : 'plain'} />

<style>
  .maps {
    display: grid;
    grid-template-columns: minmax(7rem, 1fr) minmax(0, 2fr);
    align-items: center;
    gap: 0.4rem;
  }
  .picture {
    display: none;
  }
  p {
    text-align: center;
  }
  b {
    display: block;
    font: 620 1.8rem var(--font-display);
  }
  @container panel (width >= 44rem) {
    .maps {
      grid-template-columns: 12rem 13rem minmax(0, 1fr);
      gap: 1rem;
    }
    .picture {
      display: block;
    }
  }
</style>
