<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';
  import Clip from '../Clip.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import { inView, outline, whole, type View } from '../view.ts';

  interface Props {
    picture: Picture;
    view: View;
    parts: readonly Rect[];
    faded?: readonly Rect[];
    thickness?: number;
  }

  let { picture, view, parts, faded = [], thickness = 2.5 }: Props = $props();
  const pathOf = (rects: readonly Rect[]): string =>
    rects.map((rect) => outline(inView(view, rect))).join('');
</script>

<Clip {picture} clip={whole(view.size)} into={view} />
<path d={pathOf(faded)} fill="var(--card)" opacity="0.6" />
<g fill="none" stroke-linejoin="round">
  <path d={pathOf(parts)} stroke="#17161c" stroke-width={thickness * 2} />
  <path d={pathOf(parts)} stroke="#fff" stroke-width={thickness} />
</g>
