<script lang="ts">
  import { layersOfArrows, longestChain } from '$lib/layering/algorithms/take-free.ts';
  import type { ArrowGraph } from '$lib/layering/arrow-graph.ts';
  import LayeredGraph from '../orders/LayeredGraph.svelte';

  let { graph }: { graph: ArrowGraph } = $props();
  const layers = $derived(layersOfArrows(graph));
  const sequence = $derived(layers.flat());
</script>

<LayeredGraph
  title="Its layers, from the bottom up"
  {sequence}
  levels={layers.flatMap((layer, level) => layer.map(() => level))}
  arrows={graph.arrows
    .filter(([, to]) => sequence.includes(to))
    .map(([from, to]) => [sequence.indexOf(from), sequence.indexOf(to)])}
  chain={sequence.length === graph.patterns.length ? longestChain(graph) : []}
  height={290}
/>
