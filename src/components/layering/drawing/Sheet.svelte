<script lang="ts">
  import type { Sequence } from '$lib/layering/table.ts';
  import { getDeckContext } from './deck-context.ts';
  import { BACKING } from './fabrics.ts';

  interface Props {
    /** One layer, seen from above and to the side. */
    patterns: Sequence;
    left: number;
    /** The height of its middle. */
    y: number;
    width: number;
    depth: number;
  }

  let { patterns, left, y, width, depth }: Props = $props();
  const deckContext = getDeckContext();
  const [across, down] = $derived([width / 52, depth / 52]);
</script>

<g transform="matrix({across} {down} {-across} {down} {left + width / 2} {y - 24 * down})">
  <rect class="sheet" x="-1" y="-1" width="26" height="26" rx="1.5" fill={BACKING} />
  {#each patterns as pattern, at (at)}<use href={deckContext.href(pattern)} />{/each}
</g>

<style>
  .sheet {
    stroke: #9a9ed8;
    vector-effect: non-scaling-stroke;
  }
</style>
