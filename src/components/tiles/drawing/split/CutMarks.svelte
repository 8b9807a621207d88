<script lang="ts">
  import { cutInTwo, type Rect, type Side } from '$lib/tiles/rect.ts';
  import { bandEnds } from '$lib/tiles/algorithms/split.ts';
  import Hatch from '../Hatch.svelte';
  import Tag from '../Tag.svelte';
  import { centre, inView, type View } from '../view.ts';

  interface Props {
    view: View;
    tile: Rect;
    side: Side;
    /** Hatches what lies outside this band. */
    band?: number;
    /** Draws the line this far along the side. */
    at?: number;
    /** The line is dashed until the cut is made. */
    made?: boolean;
  }

  let { view, tile, side, band, at, made = false }: Props = $props();

  const partsAt = (position: number): Rect[] =>
    cutInTwo(tile, side, position).map((part) => inView(view, part));
  const margins = $derived(
    band === undefined ? [] : bandEnds(band).map((end, which) => partsAt(end * tile[side])[which]),
  );
  const box = $derived(inView(view, tile));
  const middle = $derived(centre(box));
  const path = $derived.by(() => {
    if (at === undefined) {
      return side === 'width'
        ? `M${box.x + 6} ${middle.y}m6-5l-6 5l6 5m-6-5h${box.width - 12}m-6-5l6 5l-6 5`
        : `M${middle.x} ${box.y + 6}m-5 6l5-6l5 6m-5-6v${box.height - 12}m-5-6l5 6l5-6`;
    }
    const { x, y } = partsAt(at)[1];
    return `M${x} ${y}${side === 'width' ? `v${box.height}` : `h${box.width}`}`;
  });
</script>

<g data-mark="band">
  {#each margins as margin, which (which)}<Hatch over={margin} />{/each}
</g>
<g class="line on-picture">
  <path d={path} stroke="var(--paper)" stroke-width="6" />
  <path
    d={path}
    stroke="var(--ink)"
    stroke-width="3"
    stroke-dasharray={at === undefined || made ? undefined : '6 5'}
  />
</g>
{#if at === undefined}
  <Tag at={middle} text={String(tile[side])} />
{:else if made}
  {#each partsAt(at) as part, which (which)}
    {#if part.width > 34 && part.height > 24}
      <Tag at={centre(part)} text={String(which ? tile[side] - at : at)} />
    {/if}
  {/each}
{/if}

<style>
  .line {
    fill: none;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
