<script lang="ts">
  import { boxAround, type Anchor } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { blameCost, costsWorld } from '$lib/dungeons/follow/costs.ts';
  import { roomNames, type PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import type { Mark } from '$lib/program-trace/follow/read-value.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import FloorDrawing from '../floor/FloorDrawing.svelte';
  import type { FloorLayout } from '../floor/layout.ts';

  interface Props extends RunProps {
    floor: PaintedFloor;
    /** True in an exercise, so that a wrong cost is marked. */
    checked?: boolean;
  }

  let { reader, state: now, source, floor, checked = false }: Props = $props();
  const names = $derived(roomNames(floor));
  const run = $derived(new FollowedRun(reader, costsWorld(floor), source));
  const blame = $derived(checked ? blameCost(floor, run) : undefined);
  const blamed = $derived(blamedAt(blame, now.index)?.part.room);

  function anchorOf({ id }: Mark, { centre, side }: FloorLayout): Anchor {
    const { x, y } = centre(names.indexOf(String(id)));
    return {
      box: boxAround({ x, y }, side + 3),
      ring: 6,
      label: { x: x + side / 2, y: y - side / 2 - 6, side: 1 },
      badges: { x: x + side / 2 - 4, y: y + side / 2 + 5, width: 36 },
    };
  }
</script>

<FollowFrame {run} {now}>
  {#snippet children({ parts, readings }, tallest)}
    {const costs = $derived(names.map((name) => parts.find(({ room }) => room === name)?.cost))}
    <FloorDrawing
      {floor}
      {costs}
      {tallest}
      tone={(room) => (names[room] === blamed ? 'rejected' : undefined)}
    >
      {#snippet overlay(layout)}
        {const { box, centre } = $derived(layout)}
        <FollowMarks
          {readings}
          anchorOf={(mark) => anchorOf(mark, layout)}
          obstacles={names.map((_, room) => boxAround(centre(room), 18, 13))}
          size={{ width: 2 * box.x + box.width, height: 2 * box.y + box.height }}
          onPicture
        />
      {/snippet}
    </FloorDrawing>
  {/snippet}
</FollowFrame>
