<script lang="ts">
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { sameSequence } from '$lib/layering/algorithms/steps.ts';
  import { harmlessGaps, swapAt } from '$lib/layering/algorithms/swaps.ts';
  import { tableOf } from '$lib/layering/deck.ts';
  import { CROSSINGS_EXAMPLE, examplePair } from '$lib/layering/examples/stacks.ts';
  import { remarkOnCrossings } from '$lib/layering/narrate/crossings.ts';
  import { MAX_DRAWN, pairSchema } from '$lib/layering/schemas.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import Threads from '../drawing/orders/Threads.svelte';
  import { pairForm } from '../input/forms.ts';
  import SwapRow from '../input/SwapRow.svelte';

  let input = $state.raw(CROSSINGS_EXAMPLE);
  const { deck } = $derived(input);
  const [yours, goal] = $derived(input.stacks);
</script>

<InputFigure
  id="layering-crossings"
  title="Can you get stuck?"
  caption="Your sequence is the lower one. Thick threads belong to neighbours that are reversed, and the swap between those is always harmless if both sequences make one stack."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => examplePair(seed, 6)}
  form={{ ...pairForm, label: 'Your sequence, then the goal on a second line' }}
>
  <DeckProvider {deck}>
    <Threads sequence={yours} {goal} />
    <SwapRow
      sequence={yours}
      open={harmlessGaps(yours, tableOf(deck))}
      onswap={(gap) => (input = { deck, stacks: [swapAt(yours, gap), goal] })}
    />
    <Remark text={remarkOnCrossings(input)} tone={sameSequence(yours, goal) ? 'right' : 'plain'} />
  </DeckProvider>
</InputFigure>
