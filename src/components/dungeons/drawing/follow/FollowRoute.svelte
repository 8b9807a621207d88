<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import { blameRoute } from '$lib/dungeons/follow/route-went-wrong.ts';
  import { dungeonWorld } from '$lib/dungeons/follow/world.ts';
  import { planOf, type Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import RoomsScene from './RoomsScene.svelte';

  interface Props extends RunProps {
    labyrinth: Labyrinth;
    /** True in an exercise, so that a room on no shortest route is marked. */
    checked?: boolean;
  }

  let { reader, state: now, source, labyrinth, checked = false }: Props = $props();
  const plan = $derived(planOf(labyrinth));
  const run = $derived(new FollowedRun(reader, dungeonWorld(plan), source));
  const blame = $derived(checked ? blameRoute(labyrinth, run) : undefined);
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene, tallest)}
    <RoomsScene {plan} {scene} walks {tallest} fault={blamedAt(blame, now.index)} />
  {/snippet}
</FollowFrame>
