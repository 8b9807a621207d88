<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { heldKeys, planInHand } from '$lib/dungeons/follow/scene.ts';
  import { blameRoom, type Task } from '$lib/dungeons/follow/went-wrong.ts';
  import { dungeonWorld } from '$lib/dungeons/follow/world.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import KeyRack from './KeyRack.svelte';
  import RoomsScene from './RoomsScene.svelte';

  interface Props extends RunProps {
    /** Several, for a program whose first argument is a list of dungeons. */
    plans: readonly FloorPlan[];
    /** True if the answer is a path, and not a set of rooms. */
    walks?: boolean;
    /** Given in an exercise, so that a room that breaks its rules is marked. */
    task?: Task;
  }

  let { reader, state: now, source, plans, walks = false, task }: Props = $props();
  const run = $derived(
    new FollowedRun(
      reader,
      dungeonWorld({ ...plans[0], rooms: plans.flatMap(({ rooms }) => rooms) }),
      source,
    ),
  );
  const blame = $derived(task && blameRoom(plans[0], task, run));
  const plan = $derived(plans[planInHand(reader, now)] ?? plans[0]);
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene, tallest)}
    <RoomsScene {plan} {scene} {walks} {tallest} fault={blamedAt(blame, now.index)} />
  {/snippet}
  {#snippet legend(scene)}<KeyRack {plan} held={heldKeys(scene)} />{/snippet}
</FollowFrame>
