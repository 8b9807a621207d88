<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import { CLASSIC } from '$lib/layering/deck.ts';
  import { exampleStack, TWO_ORDERS, unswapped } from '$lib/layering/examples.ts';
  import { difference, samePicture } from '$lib/layering/picture.ts';
  import { MAX_DRAWN, pairSchema } from '$lib/layering/schemas.ts';
  import { sameSequence } from '$lib/layering/steps.ts';
  import { swapAt } from '$lib/layering/swaps.ts';
  import Cloth from '../Cloth.svelte';
  import Explorer from '../Explorer.svelte';
  import { startForm } from '../forms.ts';
  import Pictures from '../Pictures.svelte';
  import Remark from '../Remark.svelte';
  import SwapRow from '../SwapRow.svelte';

  let input = $state.raw(unswapped({ deck: CLASSIC, sequence: TWO_ORDERS.stacks[0] }));
  const { deck } = $derived(input);
  const [start, now] = $derived(input.stacks);
  const untouched = $derived(sameSequence(start, now));
  const same = $derived(samePicture(deck, start, now));
  const sentence = $derived.by(() => {
    if (untouched)
      return 'Pick the arrows between two neighbours to swap them. Will the picture change?';
    if (same) return `The sequence is now ${now.join(', ')}, and the picture is just as it was.`;
    return `The sequence is now ${now.join(', ')}. The outlined parts have a different pattern on top.`;
  });
</script>

<Explorer
  id="layering-swaps"
  title="Swap two neighbours"
  caption="Some swaps change the picture and some do not. Look at the two patterns you swap."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => unswapped(exampleStack(seed, 5))}
  form={startForm}
>
  <Cloth {deck}>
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
    <Remark text={sentence} tone={!untouched && same ? 'right' : 'plain'} />
  </Cloth>
  {#snippet settings()}
    <Button
      label="Put back"
      icon="restart"
      iconOnly="narrow"
      disabled={untouched}
      onclick={() => (input = unswapped({ deck, sequence: start }))}
    />
  {/snippet}
</Explorer>
