<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import FollowRects from '../drawing/follow/FollowRects.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  let { data: whole, reader, state, source }: RunProps & { data: Rect } = $props();

  /** A smaller tile is drawn as its pixels. */
  const LARGEST_WITHOUT_A_PICTURE = 40;
  const { width, height } = $derived(whole);
  const picture = $derived(
    Math.max(width, height) > LARGEST_WITHOUT_A_PICTURE ? builtIn('balloons') : undefined,
  );
</script>

<FollowRects {whole} {picture} {reader} {state} {source} />
