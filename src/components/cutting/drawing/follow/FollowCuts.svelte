<script lang="ts">
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import { blameCut } from '$lib/cutting/follow/went-wrong.ts';
  import { cuttingWorld } from '$lib/cutting/follow/world.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import type { Ends } from '$lib/cutting/segment.ts';
  import type { Unit } from '$lib/cutting/unit.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import CutsScene from './CutsScene.svelte';

  interface Props extends RunProps {
    level: Level;
    ends?: Ends;
    unit?: Unit;
    /** True if the answer should be the fewest cuts, so that a fatal one is marked. */
    checked?: boolean;
  }

  let { reader, state: now, source, level, checked, ...shown }: Props = $props();
  const run = $derived(new FollowedRun(reader, cuttingWorld(level), source));
  const blame = $derived(checked ? blameCut(level, run) : undefined);
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene, tallest)}
    <CutsScene {level} {scene} {tallest} fault={blamedAt(blame, now.index)} {...shown} />
  {/snippet}
</FollowFrame>
