<script lang="ts">
  import * as v from 'valibot';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { cycleIn, longestChain } from '$lib/layering/algorithms/take-free.ts';
  import { arrowGame } from '$lib/layering/arrow-game.ts';
  import {
    arrowGraphSchema,
    arrowsAlong,
    arrowsRound,
    MAX_ARROWS,
    withArrowToggled,
    type ArrowGraph,
  } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { FIRST_ARROWS } from '$lib/layering/examples/arrow-graphs.ts';
  import { named, narrateLayers } from '$lib/layering/narrate/arrows.ts';
  import { patternSchema } from '$lib/layering/schemas.ts';
  import ArrowLayers from '../drawing/arrows/ArrowLayers.svelte';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { formHolding } from '../input/arrow-forms.ts';

  /** `from` is the start of an arrow that has no end yet. */
  let input: { graph: ArrowGraph; from?: number } = $state.raw({ graph: FIRST_ARROWS });
  const schema = v.object({ graph: arrowGraphSchema, from: v.optional(patternSchema) });
  const { graph } = $derived(input);
  const from = $derived(graph.patterns.find((pattern) => pattern === input.from));
  const cycle = $derived(cycleIn(graph));

  const remark = $derived.by(() => {
    if (from === undefined) return narrateLayers(graph);
    return graph.arrows.length < MAX_ARROWS
      ? `Pick another pattern, to add or remove the arrow from ${named(from)} to it.`
      : `The figure is full, with ${MAX_ARROWS} arrows. You can only remove one that leaves ${named(from)}.`;
  });

  function pick(pattern: number): void {
    if (from === undefined) input = { graph, from: pattern };
    else {
      const changed = withArrowToggled(graph, from, pattern);
      input = { graph: v.is(arrowGraphSchema, changed) ? changed : graph };
    }
  }
</script>

<DeckProvider deck={FULL}>
  <InputFigure
    id="layering-all-at-once"
    title="Take them all at once"
    caption="Pick two patterns on the ring to add an arrow between them, or to remove it. The thick arrows are a longest chain."
    bind:input
    {schema}
    example={(seed) => ({ graph: arrowGame.generate(0, seed) })}
    form={formHolding((next) => ({ graph: next }))}
  >
    <div class="both">
      <ArrowRing
        {graph}
        lit={cycle.length > 0 ? [] : arrowsAlong(longestChain(graph))}
        blamed={arrowsRound(cycle)}
        stateOf={(pattern) => (pattern === from ? 'current' : undefined)}
        height={240}
        onpick={pick}
      />
      <ArrowLayers {graph} />
    </div>
    <Remark text={remark} tone={cycle.length > 0 && from === undefined ? 'wrong' : 'plain'} />
  </InputFigure>
</DeckProvider>

<style>
  .both {
    display: grid;
    align-items: center;
    gap: 0.4rem 1rem;
  }
  @container panel (width >= 30rem) {
    .both {
      grid-template-columns: 5fr 4fr;
    }
  }
</style>
