<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { FULL } from '$lib/layering/deck.ts';
  import { exampleStack, rulesDisagree, FALLING_EXAMPLE } from '$lib/layering/examples/stacks.ts';
  import { fallScenes, narrateBoth, type FallScene } from '$lib/layering/narrate/fall-scenes.ts';
  import { fallingListing } from '$lib/layering/programs/listings/falling.ts';
  import { MAX_DRAWN, stackSchema, type Stack } from '$lib/layering/schemas.ts';
  import { layersOf, showLayers } from '$lib/layering/algorithms/steps.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { stackForm } from '../input/forms.ts';
  import Towers from '../drawing/Towers.svelte';
  import { followLayers } from '../drawing/follow/followers.ts';

  let input: Stack = $state.raw({ deck: FULL, sequence: FALLING_EXAMPLE });

  const firstFrame = (scenes: readonly FallScene[]): number =>
    scenes.findIndex(({ label }) => label === 'fall') - 1;
</script>

<DeckProvider deck={input.deck}>
  <Stepper
    id="layering-falling"
    title="Two rules, one sequence"
    caption="On the left a pattern only ever tries the top layer. On the right it keeps falling until something is in its way."
    bind:input
    schema={stackSchema(MAX_DRAWN)}
    trace={fallScenes}
    {firstFrame}
    example={(seed) => exampleStack(seed, 6, rulesDisagree)}
    form={stackForm}
    listing={fallingListing(input)}
    follow={followLayers({ deck: input.deck, sequences: [input.sequence] })}
    narrate={narrateBoth}
    variables={(scene) => ({
      'on top': showLayers(layersOf(scene.onTop)),
      falling: showLayers(layersOf(scene)),
    })}
    isKeyMoment={({ label }) => label === 'fall'}
  >
    {#snippet drawing(scene)}
      <Towers titles={['Layer-on-top', 'Falling']} piles={[scene.onTop, scene]} />
    {/snippet}
  </Stepper>
</DeckProvider>
