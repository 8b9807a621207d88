<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';
  import Clip from '../Clip.svelte';
  import Ring, { type Mark } from '../cycles/Ring.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Tag from '../Tag.svelte';
  import { whole } from '../view.ts';

  interface Props {
    picture: Picture;
    /** From 1 at the picture's left edge, up to `strips`. */
    strip: number;
    strips: number;
    into: Rect;
    text?: string;
    mark?: Mark;
    faded?: boolean;
    seamless?: boolean;
  }

  let { picture, strip, strips, into, text, mark, faded, seamless }: Props = $props();
  const box = $derived(whole(into));
  /** A low strip shows a band of the picture, so that nothing is stretched. */
  const clip = $derived.by(() => {
    const width = picture.width / strips;
    const height = Math.min(picture.height, (width * into.height) / into.width);
    return { x: (strip - 1) * width, y: (picture.height - height) * 0.4, width, height };
  });
</script>

<g class="glide" style:transform="translate({into.x}px, {into.y}px)" pointer-events="none">
  <Clip {picture} {clip} into={box} />
  <rect class="glide" {...box} fill="var(--card)" opacity={faded ? 0.62 : 0} />
  <rect
    class="glide"
    {...box}
    fill="none"
    stroke="var(--card)"
    stroke-width="2.5"
    opacity={seamless ? 0 : 1}
  />
  {#if mark}<Ring around={box} {mark} />{/if}
  {#if text}<Tag at={{ x: box.width / 2, y: Math.min(20, box.height / 2) }} {text} />{/if}
</g>
