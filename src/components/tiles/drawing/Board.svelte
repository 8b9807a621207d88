<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { pickable } from '$components/drawing/pickable.ts';
  import type { Picture } from './picture/picture.svelte.ts';
  import Clip from './Clip.svelte';
  import Pieces from './Pieces.svelte';
  import Ring, { type Mark } from './cycles/Ring.svelte';
  import Tag from './Tag.svelte';
  import { centre, inView, outline, whole, type View } from './view.ts';

  interface Props {
    picture: Picture;
    tiles: readonly Rect[];
    view: View;
    /** Left out when each tile shows its own piece. */
    shows?: Shuffle;
    border?: number;
    /** Light borders edged in dark, which show against any picture. */
    outlined?: boolean;
    /** The borders melt away, as they do when the picture is whole. */
    seamless?: boolean;
    marks?: Readonly<Record<number, Mark | undefined>>;
    letters?: boolean;
    describe?: (place: number) => string;
    onpick?: (place: number) => void;
    /** The tile under the pointer or the keyboard's focus. */
    onpoint?: (place: number | undefined) => void;
    /** Drawn over the picture, under the marks. */
    children?: Snippet;
  }

  let {
    picture,
    tiles,
    view,
    shows,
    border = 4,
    outlined = false,
    seamless = false,
    marks = {},
    letters = false,
    describe = (place) =>
      `Tile ${letter(place)}${shows ? `, showing piece ${letter(shows[place])}` : ''}`,
    onpick,
    onpoint,
    children,
  }: Props = $props();

  const places = $derived(tiles.map((tile) => inView(view, tile)));
  const scale = $derived(Math.min(view.width / view.size.width, view.height / view.size.height));
  const borders = $derived(places.map(outline).join(''));
  const thickness = $derived(Math.max(1.5, border * scale));
</script>

<Clip {picture} clip={whole(view.size)} into={view} />
{#if shows}<Pieces {picture} {tiles} {shows} {view} />{/if}
{#if outlined}
  <path
    d={borders}
    fill="none"
    stroke="#17161c"
    stroke-width={thickness + 4}
    stroke-linejoin="round"
  />
{/if}
<path
  class={['borders', { outlined }]}
  d={borders}
  stroke-width={thickness}
  opacity={seamless ? 0 : 1}
/>
{@render children?.()}
{#each places as place, index (index)}
  {const mark = $derived(marks[index])}
  {#if mark}<Ring around={place} {mark} />{/if}
{/each}
{#if letters}
  {#each places as place, index (index)}<Tag at={centre(place)} text={letter(index)} />{/each}
{/if}
{#if onpick}
  {#each places as place, index (index)}
    <rect
      class="target"
      {...place}
      {...pickable(describe(index), () => onpick(index))}
      aria-pressed={marks[index] === 'current'}
      onpointerenter={() => onpoint?.(index)}
      onpointerleave={() => onpoint?.(undefined)}
      onfocus={() => onpoint?.(index)}
      onblur={() => onpoint?.(undefined)}
    />
  {/each}
{/if}

<style>
  .borders {
    fill: none;
    stroke: var(--card);
    transition: opacity 900ms 300ms;
  }
  .outlined {
    stroke: #fff;
  }
  .target {
    fill: transparent;
  }
  .target:focus-visible {
    outline: 3px solid #17161c;
    outline-offset: -1px;
    stroke: #fff;
    stroke-width: 8;
  }
  @media (hover: hover) {
    .target:hover {
      fill: #ffffff30;
    }
  }
</style>
