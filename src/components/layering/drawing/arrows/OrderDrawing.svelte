<script lang="ts">
  import { cycleIn, type OrderStep } from '$lib/layering/algorithms/take-free.ts';
  import { arrowsRound, type Arrow, type ArrowGraph } from '$lib/layering/arrow-graph.ts';
  import Strip from '../Strip.svelte';
  import ArrowRing from './ArrowRing.svelte';

  let { graph, step }: { graph: ArrowGraph; step: OrderStep } = $props();
  const { label, order, free, waiting, pattern, next } = $derived(step);

  /** The arrows that leave the pattern in hand, which are dealt with in this order. */
  const leaving = $derived(graph.arrows.filter(([from]) => from === pattern));
  const reached = $derived(leaving.findIndex(([, to]) => to === next));
  const isSpent = (arrow: Arrow): boolean =>
    order.includes(arrow[0]) && leaving.indexOf(arrow) <= reached;
</script>

<ArrowRing
  {graph}
  placed={order}
  {isSpent}
  lit={label === 'lower' ? [leaving[reached]] : []}
  blamed={label === 'stuck' ? arrowsRound(cycleIn(graph)) : []}
  stateOf={(each) => (each === pattern ? 'current' : free.includes(each) ? 'clear' : undefined)}
  counts={waiting}
  quilt
  compactHeight={graph.patterns.length > 9 ? 262 : 290}
/>
<Strip label="The order so far" sequence={order} places={graph.patterns.length} />
