<script lang="ts">
  import type { Anchor, Box } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { findTable, prizeWorld, rowsIn } from '$lib/cutting/follow/prize-world.ts';
  import { sortedByEnd, type PrizeLevel } from '$lib/cutting/prizes.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import type { Layout } from '../layout.ts';
  import PrizeBoard from '../prizes/PrizeBoard.svelte';
  import { placeName } from '../ribbon-name.ts';

  let { reader, state: now, source, level }: RunProps & { level: PrizeLevel } = $props();

  const run = $derived(new FollowedRun(reader, prizeWorld(level), source));
  const sorted = $derived(sortedByEnd(level));
  const table = $derived(findTable(level, run));
  const columns = $derived(
    table && [{ title: table.variable.name.slice(0, 5), totals: rowsIn(table, now, level.length) }],
  );

  /** A segment together with its name. */
  function boxOf(row: number, layout: Layout): Box {
    const { x, y, tip } = layout;
    const [left, right] = [x(sorted[row].start) - tip, x(sorted[row].end) + tip];
    const { labelLeft, labelWidth } = placeName(
      nameOf(sorted[row]),
      false,
      { left, right },
      layout,
    );
    const from = Math.min(left, labelLeft);
    return {
      x: from,
      y: y(row) - 7,
      width: Math.max(right, labelLeft + labelWidth) - from,
      height: 14,
    };
  }

  function anchorOf({ sort, id }: Spot, layout: Layout): Anchor {
    if (sort === 'position') {
      const [x, y] = [layout.x(Number(id)), layout.floor];
      return { box: { x, y, width: 0, height: 0 }, label: { x, y: y - 12 } };
    }
    const box = boxOf(sorted.indexOf(level[Number(id)]), layout);
    return { box, label: { x: box.x - 5, y: box.y + 7, side: -1 }, keepsToRow: true };
  }
</script>

<FollowFrame {run} {now}>
  {#snippet children({ readings, parts }, tallest)}
    {const kept = $derived(
      parts.flatMap((part) => (typeof part === 'number' ? [] : [level[part.segment]])),
    )}
    <PrizeBoard level={sorted} {kept} {columns} numbered height={tallest}>
      {#snippet over(layout)}
        <FollowMarks
          readings={readings.filter(({ meaning }) => isLabel(meaning))}
          anchorOf={(spot) => anchorOf(spot, layout)}
          obstacles={sorted.map((_, row) => boxOf(row, layout))}
          size={{ width: layout.width, height: layout.floor }}
        />
      {/snippet}
    </PrizeBoard>
  {/snippet}
</FollowFrame>
