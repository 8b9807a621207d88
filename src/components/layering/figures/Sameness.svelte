<script lang="ts">
  import { FULL } from '$lib/layering/deck.ts';
  import { examplePair } from '$lib/layering/examples/stacks.ts';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import { pairForm } from '../input/forms.ts';
  import TwoStacks from '../input/TwoStacks.svelte';
  import Verdicts from '../drawing/Verdicts.svelte';

  let input: Pair = $state.raw({
    deck: FULL,
    stacks: [
      [2, 1, 6],
      [1, 2, 1, 6],
    ],
  });
</script>

<InputFigure
  id="layering-sameness"
  title="Three judges"
  caption="A yes from one judge always means a yes from the judges to its right."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => examplePair(seed, 4)}
  form={pairForm}
>
  <DeckProvider deck={input.deck}>
    <TwoStacks
      stacks={input.stacks}
      maxLength={MAX_DRAWN}
      onchange={(stacks) => (input = { ...input, stacks })}
    />
    <Verdicts pair={input} />
  </DeckProvider>
</InputFigure>
