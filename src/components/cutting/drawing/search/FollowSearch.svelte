<script lang="ts">
  import type { Anchor } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import type { Loss } from '$lib/cutting/examples/lost-games.ts';
  import { searchWorld } from '$lib/cutting/follow/search.ts';
  import { FollowedRun, type Scene } from '$lib/program-trace/follow/run.ts';
  import CutRow, { ROW_HEIGHT, type RowLayout } from './CutRow.svelte';

  let { reader, state: now, source, loss }: RunProps & { loss: Loss } = $props();
  const run = $derived(new FollowedRun(reader, searchWorld(loss), source));

  /** The view closes in as the variables do, so one that never moves may be left outside it. */
  const moving = ({ readings }: Scene<never>): number[] =>
    readings.flatMap(({ varies, marks }) => (varies ? marks.map(({ id }) => Number(id)) : []));

  function anchorAt(cut: number, { x, cell, top }: RowLayout): Anchor | undefined {
    const middle = x(cut);
    if (middle === undefined) return undefined;
    const box = { x: middle - cell / 2, y: top, width: cell, height: ROW_HEIGHT };
    return { box, label: { x: middle, y: top - 20 } };
  }
</script>

<FollowFrame {run} {now}>
  {#snippet children(scene)}
    <CutRow {loss} shown={moving(scene)} height={150}>
      {#snippet over(row)}
        <FollowMarks
          readings={scene.readings}
          anchorOf={({ id }) => anchorAt(Number(id), row)}
          obstacles={[{ x: 0, y: row.top - 6, width: row.width, height: row.height }]}
          size={row}
        />
      {/snippet}
    </CutRow>
  {/snippet}
</FollowFrame>
