<script lang="ts">
  import * as v from 'valibot';
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import { exampleStack, ORDERS_EXAMPLE, unswapped } from '$lib/layering/examples/stacks.ts';
  import { equalUpToSwaps } from '$lib/layering/algorithms/fast/heights.ts';
  import { orderGraph } from '$lib/layering/algorithms/orders.ts';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import { startForm } from '../input/forms.ts';
  import OrderWalk from '../input/OrderWalk.svelte';

  const schema = v.pipe(
    pairSchema(MAX_DRAWN),
    v.check(({ deck, stacks }) => equalUpToSwaps(...stacks, tableOf(deck))),
  );
  let input = $state.raw(unswapped({ deck: FULL, sequence: ORDERS_EXAMPLE }));
  const { deck } = $derived(input);
  const [start, order] = $derived(input.stacks);

  const example = (seed: number): Pair =>
    unswapped(exampleStack(seed, 5, (sequence, table) => Boolean(orderGraph(sequence, table, 16))));
</script>

<InputFigure
  id="layering-orders"
  title="Every sequence of one stack"
  caption="Each line on the map is one harmless swap. However you walk, it is the same stack, and the arrows stay as they are."
  bind:input
  {schema}
  {example}
  form={startForm}
>
  <DeckProvider {deck}>
    <OrderWalk {start} {order} onmove={(next) => (input = { deck, stacks: [start, next] })} />
  </DeckProvider>
</InputFigure>
