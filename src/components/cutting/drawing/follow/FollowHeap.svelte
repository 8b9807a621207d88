<script lang="ts">
  import { boxAround } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { firstOutOfOrder, MOST_IN_HEAP } from '$lib/cutting/examples/heaps.ts';
  import { heapAt, heapWorld } from '$lib/cutting/follow/heap-world.ts';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import { viewOfNumbers } from '../rows/heap-view.ts';
  import HeapDrawing from '../rows/HeapDrawing.svelte';

  interface Props extends RunProps {
    numbers: readonly number[];
    room?: number;
  }

  let { reader, state: now, source, numbers, room = numbers.length }: Props = $props();
  const run = $derived(new FollowedRun(reader, heapWorld, source));
  const held = $derived((heapAt(run, now) ?? numbers).slice(0, MOST_IN_HEAP));
  const places = $derived(Math.max(room, held.length));
</script>

<FollowFrame {run} {now}>
  {#snippet children({ readings }, tallest)}
    <HeapDrawing
      view={viewOfNumbers(held)}
      room={places}
      faulty={firstOutOfOrder(held)}
      height={tallest}
    >
      {#snippet over({ inTree, node, width, height })}
        <FollowMarks
          readings={readings.filter(({ meaning }) => isLabel(meaning))}
          anchorOf={({ id }) => {
            if (Number(id) >= places) return undefined;
            const { x, y } = inTree(Number(id));
            return {
              box: boxAround({ x, y }, node + 4, 30),
              ring: 15,
              label: { x: x + 20, y, side: 1 },
            };
          }}
          obstacles={held.map((_, place) => ({
            ...boxAround(inTree(place), node, 26),
            height: 40,
          }))}
          size={{ width, height: height - 44 }}
        />
      {/snippet}
    </HeapDrawing>
  {/snippet}
</FollowFrame>
