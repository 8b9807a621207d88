<script lang="ts">
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import {
    exampleStack,
    FALLING_EXAMPLE,
    rulesDisagree,
    unswapped,
  } from '$lib/layering/examples/stacks.ts';
  import { equalUpToSwaps, fallLevels } from '$lib/layering/algorithms/fast/heights.ts';
  import { onTopAccepts, onTopLevels } from '$lib/layering/algorithms/on-top.ts';
  import { MAX_DRAWN, pairSchema } from '$lib/layering/schemas.ts';
  import { finishedPile, sameSequence } from '$lib/layering/algorithms/steps.ts';
  import { harmlessGaps, swapAt } from '$lib/layering/algorithms/swaps.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import { startForm } from '../input/forms.ts';
  import Remark from '$components/figure/Remark.svelte';
  import SwapRow from '../input/SwapRow.svelte';
  import Towers from '../drawing/Towers.svelte';

  let input = $state.raw(unswapped({ deck: FULL, sequence: [...FALLING_EXAMPLE, 10, 8] }));
  const { deck } = $derived(input);
  const table = $derived(tableOf(deck));
  const [start, now] = $derived(input.stacks);
  const open = $derived(harmlessGaps(now, table));
  const piles = $derived(
    [onTopLevels, fallLevels].map((rule) => finishedPile(now, rule(now, table))),
  );
  const sentence = $derived.by(() => {
    if (open.length === 0)
      return 'Every two neighbours here overlap, so there is no harmless swap to try.';
    if (sameSequence(start, now))
      return 'Make any harmless swaps you like. Can you change the layers on the right?';
    const [onTop, falling] = [onTopAccepts, equalUpToSwaps].map((rule) =>
      rule(start, now, table) ? 'yes' : 'no',
    );
    return `Does ${now.join(', ')} make the same stack as ${start.join(', ')}? Layer-on-top says ${onTop}. Falling says ${falling}.`;
  });
</script>

<InputFigure
  id="layering-proof"
  title="Try to change the layers"
  caption="A cross marks neighbours that overlap, and so cannot be swapped. Every other swap is harmless."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => unswapped(exampleStack(seed, 7, rulesDisagree))}
  form={startForm}
>
  <DeckProvider {deck}>
    <SwapRow
      sequence={now}
      {open}
      onswap={(gap) => (input = { deck, stacks: [start, swapAt(now, gap)] })}
    />
    <Towers titles={['Layer-on-top', 'Falling']} {piles} lists={0} height={330} />
    <Remark text={sentence} />
  </DeckProvider>
</InputFigure>
