<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';
  import type { Picture } from './picture/picture.svelte.ts';
  import { whole } from './view.ts';

  interface Props {
    picture: Picture;
    /** The part of the picture to show. All of it, unless given. */
    clip?: Rect;
    into: Rect;
  }

  let { picture, clip = whole(picture), into }: Props = $props();
</script>

<svg
  x={into.x}
  y={into.y}
  width={into.width}
  height={into.height}
  viewBox="{clip.x} {clip.y} {clip.width} {clip.height}"
  preserveAspectRatio="none"
  pointer-events="none"
  aria-hidden="true"
>
  <image href={picture.href} width={picture.width} height={picture.height} />
</svg>
