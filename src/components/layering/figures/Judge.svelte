<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { tokenFor } from '$components/figure/host.ts';
  import { recallGame } from '$components/game/saved-game.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import { CLASSIC } from '$lib/layering/deck.ts';
  import { examplePair } from '$lib/layering/examples.ts';
  import { rules } from '$lib/layering/game.ts';
  import { judgeScenes, narrateJudge, type JudgeScene } from '$lib/layering/judge-scenes.ts';
  import listing from '$lib/layering/on-top.pseudo';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import { layersOf, showLayers } from '$lib/layering/steps.ts';
  import Cloth from '../Cloth.svelte';
  import { pairForm } from '../forms.ts';
  import Towers from '../Towers.svelte';

  const id = 'layering-judge';
  const USUAL: Pair = {
    deck: CLASSIC,
    stacks: [
      [3, 5, 6, 1, 2],
      [3, 6, 5, 2, 1],
    ],
  };
  let input = $state.raw(USUAL);
  let played: Pair | undefined = $state.raw();

  onMount(() => {
    const game = recallGame('layering-game', rules);
    if (!game) return;
    const { deck, target } = game.puzzle;
    const yours = game.moves.length > 0 ? game.moves.slice(0, MAX_DRAWN) : target;
    played = { deck, stacks: [target, yours] };
    if (tokenFor(id) === undefined) input = played;
  });

  const firstFrame = (scenes: readonly JudgeScene[]): number =>
    scenes.findIndex(({ label }) => label === 'join') - 1;
</script>

<Cloth deck={input.deck}>
  <Stepper
    {id}
    title="Layer, sort, flatten, compare"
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
      <Button label="Two pairs" aria-pressed={input === USUAL} onclick={() => (input = USUAL)} />
    {/snippet}
  </Stepper>
</Cloth>
