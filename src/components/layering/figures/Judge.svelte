<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { tokenFor } from '$components/figure/link.ts';
  import { recallGame } from '$components/game/saved-game.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import type { Cue } from '$components/player/types.ts';
  import { tableOf } from '$lib/layering/deck.ts';
  import { examplePair, TWO_ORDERS } from '$lib/layering/examples/stacks.ts';
  import { rules } from '$lib/layering/game.ts';
  import {
    judgeScenes,
    narrateJudge,
    type JudgeScene,
  } from '$lib/layering/narrate/judge-scenes.ts';
  import { onTopListing } from '$lib/layering/programs/listings/on-top.ts';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import { layersOf, sameSequence, showLayers } from '$lib/layering/algorithms/steps.ts';
  import { harmlessGaps, swapAt } from '$lib/layering/algorithms/swaps.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { pairFormFor } from '../input/forms.ts';
  import Towers from '../drawing/Towers.svelte';
  import { followLayers } from '../drawing/follow/followers.ts';

  const id = 'layering-judge';

  let input = $state.raw(TWO_ORDERS);
  let played: Pair | undefined = $state.raw();
  let picked: Pair | undefined = $state.raw();

  onMount(() => {
    const game = recallGame('layering-game', rules);
    if (!game) return;
    const { deck, target } = game.puzzle;
    if (game.moves.length > 0) {
      played = picked = { deck, stacks: [target, game.moves.slice(0, MAX_DRAWN)] };
    } else if (target.length > 1) {
      const [gap = 0] = harmlessGaps(target, tableOf(deck));
      played = { deck, stacks: [target, swapAt(target, gap)] };
    }
    if (played && tokenFor(id) === undefined) input = played;
  });

  // A cue for a step that these stacks never reach is shown on our example, which has them all.
  onMount(() => {
    const figure = document.getElementById(id);
    const makeReady = (event: Event): void => {
      if (trace(input).some(({ label }) => label === (event as Cue).detail)) return;
      input = TWO_ORDERS;
      flushSync();
    };
    figure?.addEventListener('cue', makeReady, true);
    return () => figure?.removeEventListener('cue', makeReady, true);
  });

  function trace(pair: Pair): JudgeScene[] {
    const [first, second] = pair.stacks.map((stack) => [...stack].sort((a, b) => a - b));
    return judgeScenes(pair, pair === picked || !sameSequence(first, second));
  }

  const firstFrame = (scenes: readonly JudgeScene[]): number =>
    scenes.findIndex(({ label }) => label === 'join') - 1;
</script>

<DeckProvider deck={input.deck}>
  <Stepper
    {id}
    title="The judge at work"
    caption="A pattern joins the top layer only if it is clear of everything there. Sorting then removes the order inside each layer."
    bind:input
    schema={pairSchema(MAX_DRAWN)}
    {trace}
    {firstFrame}
    example={(seed) => examplePair(seed, 5)}
    listing={onTopListing(input)}
    follow={followLayers({ deck: input.deck, sequences: input.stacks })}
    form={pairFormFor(input.deck)}
    narrate={narrateJudge}
    variables={({ piles, isYours }) => ({
      target: showLayers(layersOf(piles[0])),
      [isYours ? 'yours' : 'other']: showLayers(layersOf(piles[1])),
    })}
    isKeyMoment={({ label }) => label === 'sort' || label === 'flatten'}
  >
    {#snippet drawing({ piles, isYours, comparison })}
      <Towers titles={['Target', isYours ? 'Yours' : 'Other']} {piles} lists={2} {comparison} />
    {/snippet}
    {#snippet settings()}
      <Button
        label="Your last game"
        disabled={!played}
        aria-pressed={input === played}
        onclick={() => (input = played ?? input)}
      />
      <Button
        label="Our example"
        aria-pressed={input === TWO_ORDERS}
        onclick={() => (input = TWO_ORDERS)}
      />
    {/snippet}
  </Stepper>
</DeckProvider>
