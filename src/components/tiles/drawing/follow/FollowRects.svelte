<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import { rectsWorld } from '$lib/tiles/follow/world.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import type { Picture } from '../picture/picture.svelte.ts';
  import RectsScene from './RectsScene.svelte';

  interface Props extends RunProps {
    /** What the program cuts up. */
    whole: Rect;
    /** With none, the tile is drawn as its pixels. */
    picture?: Picture;
  }

  let { reader, state: now, source, whole, picture }: Props = $props();
  const run = $derived(new FollowedRun(reader, rectsWorld(whole), source));
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene, tallest)}<RectsScene {whole} {picture} {scene} {tallest} />{/snippet}
</FollowFrame>
