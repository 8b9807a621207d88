<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { CLASSIC } from '$lib/layering/deck.ts';
  import {
    exampleStack,
    overlapsShow,
    SWAPS_EXAMPLE,
    unswapped,
  } from '$lib/layering/examples/stacks.ts';
  import { difference } from '$lib/layering/picture.ts';
  import { MAX_DRAWN, pairSchema } from '$lib/layering/schemas.ts';
  import { sameSequence } from '$lib/layering/algorithms/steps.ts';
  import { remarkOnSwaps } from '$lib/layering/narrate/swap-remark.ts';
  import { swapAt } from '$lib/layering/algorithms/swaps.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import { startForm } from '../input/forms.ts';
  import Pictures from '../drawing/Pictures.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import SwapRow from '../input/SwapRow.svelte';

  let input = $state.raw(unswapped({ deck: CLASSIC, sequence: SWAPS_EXAMPLE }));
  const { deck } = $derived(input);
  const [start, now] = $derived(input.stacks);
  const untouched = $derived(sameSequence(start, now));
  const remark = $derived(remarkOnSwaps(input));
</script>

<InputFigure
  id="layering-swaps"
  title="Swap two neighbours"
  caption="Some swaps change the picture and some do not. Look at the two patterns you swap."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => unswapped(exampleStack(seed, 5, overlapsShow))}
  form={startForm}
>
  <DeckProvider {deck}>
    <Pictures
      titles={['At the start', 'Now']}
      stacks={input.stacks}
      marked={difference(deck, start, now)}
      height={270}
    />
    <SwapRow
      sequence={now}
      onswap={(gap) => (input = { deck, stacks: [start, swapAt(now, gap)] })}
    />
    <Remark text={remark.text} tone={remark.harmless ? 'right' : 'plain'} />
  </DeckProvider>
  {#snippet settings()}
    <Button
      label="Put back"
      icon="restart"
      disabled={untouched}
      onclick={() => (input = unswapped({ deck, sequence: start }))}
    />
  {/snippet}
</InputFigure>
