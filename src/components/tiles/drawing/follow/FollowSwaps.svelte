<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { usualSettings } from '$lib/tiles/examples/pictures.ts';
  import { boardIn } from '$lib/tiles/follow/scene.ts';
  import { blameSwap } from '$lib/tiles/follow/went-wrong.ts';
  import { swapsWorld } from '$lib/tiles/follow/world.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { builtIn, type Picture } from '../picture/picture.svelte.ts';
  import SwapsScene from './SwapsScene.svelte';

  interface Props extends RunProps {
    shows: Shuffle;
    picture?: Picture;
    tiles?: readonly Rect[];
    /** True if the answer should be the fewest swaps, so that a wasted one is marked. */
    checked?: boolean;
  }

  const usual = $derived(builtIn('balloons'));
  let { reader, state: now, source, shows, picture, tiles, checked }: Props = $props();
  const run = $derived(new FollowedRun(reader, swapsWorld(shows), source));
  const blame = $derived(checked ? blameSwap(shows, run) : undefined);
  const places = $derived(tiles ?? splitPicture(usualSettings(shows.length, 1)));
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene, tallest)}
    <SwapsScene
      picture={picture ?? usual}
      tiles={places}
      board={boardIn(shows, scene, now)}
      {scene}
      {tallest}
      fault={blamedAt(blame, now.index)}
    />
  {/snippet}
</FollowFrame>
