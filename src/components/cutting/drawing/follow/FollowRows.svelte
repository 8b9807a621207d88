<script lang="ts">
  import type { Anchor, Box } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { rowsWorld } from '$lib/cutting/follow/rows-world.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import { rowsAfter } from '$lib/cutting/rows-game.ts';
  import { rowsNeeded, rowsUsed } from '$lib/cutting/rows.ts';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import RowsBoard, { type RowsLayout } from '../rows/RowsBoard.svelte';

  let { reader, state: now, source, level }: RunProps & { level: Level } = $props();
  const run = $derived(new FollowedRun(reader, rowsWorld(level), source));

  function boxOf(index: number, { x, tip, segmentY }: RowsLayout): Box {
    const { start, end } = level[index];
    return {
      x: x(start) - tip,
      y: segmentY(index) - 9,
      width: x(end) - x(start) + 2 * tip,
      height: 18,
    };
  }

  function anchorOf({ sort, id }: Spot, layout: RowsLayout): Anchor {
    if (sort === 'position') {
      const [x, y] = [layout.x(Number(id)), layout.floor];
      return { box: { x, y, width: 0, height: 0 }, label: { x, y: y - 12 } };
    }
    const box = boxOf(Number(id), layout);
    return { box, ring: 4, label: { x: box.x - 5, y: box.y + 9, side: -1 } };
  }
</script>

<FollowFrame {run} {now}>
  {#snippet children({ readings, parts }, tallest)}
    {const rows = $derived(rowsAfter(level, parts))}
    {const labels = $derived(
      readings.filter(({ meaning, marks }) => isLabel(meaning) && marks.length > 0),
    )}
    {const inHand = $derived(
      labels.map(({ marks }) => marks[0]).find(({ sort }) => sort === 'segment')?.id as
        number | undefined,
    )}
    <RowsBoard
      {level}
      {rows}
      room={Math.max(rowsNeeded(level), rowsUsed(rows))}
      waiting={[inHand]}
      height={tallest}
    >
      {#snippet over(layout)}
        <FollowMarks
          readings={labels}
          anchorOf={(spot) => anchorOf(spot, layout)}
          obstacles={rows.flatMap((row, index) =>
            row !== undefined || index === inHand ? [boxOf(index, layout)] : [],
          )}
          size={{ width: layout.width, height: layout.floor }}
        />
      {/snippet}
    </RowsBoard>
  {/snippet}
</FollowFrame>
