<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { placeable } from '$lib/layering/algorithms/take-free.ts';
  import {
    hasRepeated,
    stepBack,
    walkBackSchema,
    type WalkBack,
  } from '$lib/layering/algorithms/walk-back.ts';
  import { arrowGame } from '$lib/layering/arrow-game.ts';
  import { arrowsAlong, type ArrowGraph } from '$lib/layering/arrow-graph.ts';
  import { FULL } from '$lib/layering/deck.ts';
  import { BYSTANDER, STUCK_ARROWS } from '$lib/layering/examples/arrow-graphs.ts';
  import { narrateWalkBack } from '$lib/layering/narrate/arrows.ts';
  import ArrowRing from '../drawing/arrows/ArrowRing.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { formHolding } from '../input/arrow-forms.ts';

  const begin = (graph: ArrowGraph): WalkBack => ({ graph, trail: [] });

  let walk: WalkBack = $state.raw({ graph: STUCK_ARROWS, trail: [BYSTANDER] });
  const { graph, trail, refused } = $derived(walk);
  const here = $derived(trail.at(-1));
  const forwards = $derived([...trail].reverse());
</script>

<DeckProvider deck={FULL}>
  <InputFigure
    id="layering-walk-back"
    title="Walk backwards"
    caption="The faint patterns went down. The rest are stuck. Pick a pattern that points at the one you are on, and try never to come to one twice."
    bind:input={walk}
    schema={walkBackSchema}
    example={(seed) => begin(arrowGame.generate(1, seed))}
    form={formHolding(begin)}
  >
    <ArrowRing
      {graph}
      placed={placeable(graph)}
      lit={arrowsAlong(forwards)}
      blamed={arrowsAlong(forwards.slice(0, forwards.lastIndexOf(forwards[0]) + 1))}
      stateOf={(each) => (each === here ? 'current' : each === refused ? 'blocks' : undefined)}
      height={300}
      onpick={(pattern) => pattern === here || (walk = stepBack(walk, pattern))}
    />
    <Remark
      text={narrateWalkBack(graph, trail, refused)}
      tone={hasRepeated(trail) ? 'hint' : refused === undefined ? 'plain' : 'wrong'}
      long
    />
    {#snippet settings()}
      <Button
        label="Try again"
        icon="restart"
        disabled={trail.length === 0}
        onclick={() => (walk = begin(graph))}
      />
    {/snippet}
  </InputFigure>
</DeckProvider>
