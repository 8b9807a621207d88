<script lang="ts">
  import type { Shape } from '$lib/layering/shape.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { getDeckContext } from './deck-context.ts';
  import { BACKING } from './fabrics.ts';
  import Highlight from './Highlight.svelte';

  interface Props {
    sequence: Sequence;
    size: number;
    x?: number;
    y?: number;
    /** A part to draw attention to. */
    marked?: Shape;
  }

  let { sequence, size, x = 0, y = 0, marked }: Props = $props();
  const deckContext = getDeckContext();
  const stitched = $derived(size >= 100);
</script>

<g transform="translate({x} {y}) scale({size / 27}) translate(1.5 1.5)">
  <rect
    class="backing"
    x="-1.5"
    y="-1.5"
    width="27"
    height="27"
    rx={stitched ? 1.2 : 3}
    fill={BACKING}
  />
  {#if stitched}<rect class="hem" x="-0.8" y="-0.8" width="25.6" height="25.6" rx="0.6" />{/if}
  {#each sequence as pattern, at (at)}<use href={deckContext.href(pattern, stitched)} />{/each}
  {#if marked}<Highlight shape={marked} />{/if}
</g>

<style>
  .backing {
    stroke: light-dark(transparent, #565a94);
    vector-effect: non-scaling-stroke;
  }
  .hem {
    fill: none;
    stroke: #8f93cf;
    stroke-width: 0.09;
    stroke-dasharray: 0.45 0.35;
  }
</style>
