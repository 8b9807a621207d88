<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { tokenFor } from '$components/figure/host.ts';
  import { recallGame } from '$components/game/saved-game.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import { tableOf } from '$lib/layering/deck.ts';
  import { examplePair, TWO_ORDERS } from '$lib/layering/examples.ts';
  import { rules } from '$lib/layering/game.ts';
  import { judgeScenes, narrateJudge, type JudgeScene } from '$lib/layering/judge-scenes.ts';
  import listing from '$lib/layering/on-top.pseudo';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import { layersOf, showLayers } from '$lib/layering/steps.ts';
  import { stir } from '$lib/layering/swaps.ts';
  import { createRandom } from '$lib/random.ts';
  import Cloth from '../Cloth.svelte';
  import { pairForm } from '../forms.ts';
  import Towers from '../Towers.svelte';

  const id = 'layering-judge';

  let input = $state.raw(TWO_ORDERS);
  let played: Pair | undefined = $state.raw();

  onMount(() => {
    const game = recallGame('layering-game', rules);
    if (!game) return;
    const { deck, target } = game.puzzle;
    const another = stir(target, tableOf(deck), 1, createRandom(0));
    const yours = game.moves.length > 0 ? game.moves.slice(0, MAX_DRAWN) : another;
    played = { deck, stacks: [target, yours] };
    if (tokenFor(id) === undefined) input = played;
  });

  const firstFrame = (scenes: readonly JudgeScene[]): number =>
    scenes.findIndex(({ label }) => label === 'join') - 1;
</script>

<Cloth deck={input.deck}>
  <Stepper
    {id}
    title="The judge at work"
    caption="A pattern joins the top layer only if it is clear of everything there. Sorting then wipes out the order inside each layer."
    bind:input
    schema={pairSchema(MAX_DRAWN)}
    trace={judgeScenes}
    {firstFrame}
    example={(seed) => examplePair(seed, 5)}
    form={pairForm}
    {listing}
    narrate={narrateJudge}
    variables={({ piles }) => ({
      target: showLayers(layersOf(piles[0])),
      yours: showLayers(layersOf(piles[1])),
    })}
    isKeyMoment={({ label }) => label === 'sort' || label === 'flatten'}
  >
    {#snippet drawing({ piles, comparison })}
      <Towers titles={['Target', 'Yours']} {piles} lists={2} {comparison} />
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
</Cloth>
