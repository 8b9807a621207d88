<script lang="ts">
  import { boxAround, type Anchor } from '$components/trace/follow-layout.ts';
  import type { RunProps } from '$components/trace/follower.ts';
  import FollowFrame from '$components/trace/FollowFrame.svelte';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import type { ArrowGraph } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { blameOrder, orderWorld } from '$lib/layering/follow/order.ts';
  import { blamedAt } from '$lib/program-trace/follow/blame.ts';
  import { FollowedRun } from '$lib/program-trace/follow/run.ts';
  import DeckProvider from '../DeckProvider.svelte';
  import Strip from '../Strip.svelte';
  import ArrowRing from './ArrowRing.svelte';
  import type { RingLayout } from './ring-layout.ts';

  let { reader, state: now, source, graph }: RunProps & { graph: ArrowGraph } = $props();
  const run = $derived(new FollowedRun(reader, orderWorld(graph), source));
  const blame = $derived(blameOrder(graph, run));
  const fault = $derived(blamedAt(blame, now.index));

  function anchorAt(pattern: number, { place, size, centre }: RingLayout): Anchor {
    const { x, y } = place(pattern);
    const side = x < centre.x - 1 ? -1 : 1;
    const edge = x + side * (size / 2 + 5);
    return {
      box: boxAround({ x, y }, size + 4),
      ring: 6,
      label: { x: edge, y: y + 9, side },
      badges: { x: edge, y: y - 9, width: side * 56 },
    };
  }
</script>

<DeckProvider deck={FULL}>
  <FollowFrame {run} {now}>
    {#snippet children({ readings, parts }, tallest)}
      {const earlier = $derived(parts.slice(0, fault?.at))}
      <ArrowRing
        {graph}
        placed={parts}
        blamed={graph.arrows.filter(([from, to]) => to === fault?.part && !earlier.includes(from))}
        stateOf={(pattern) => (pattern === fault?.part ? 'blocks' : undefined)}
        height={tallest - 34}
      >
        {#snippet over(layout)}
          <FollowMarks
            {readings}
            anchorOf={({ id }) => anchorAt(Number(id), layout)}
            obstacles={graph.patterns.map((each) => boxAround(layout.place(each), layout.size))}
            size={layout}
          />
        {/snippet}
      </ArrowRing>
      <Strip
        label="The order so far"
        sequence={parts.slice(0, graph.patterns.length + 1)}
        places={graph.patterns.length}
      />
    {/snippet}
  </FollowFrame>
</DeckProvider>
