<script lang="ts">
  import { FULL } from '$lib/layering/deck.ts';
  import { examplePair } from '$lib/layering/examples.ts';
  import { MAX_DRAWN, pairSchema, type Pair } from '$lib/layering/schemas.ts';
  import Cloth from '../Cloth.svelte';
  import Explorer from '../Explorer.svelte';
  import { pairForm } from '../forms.ts';
  import TwoStacks from '../TwoStacks.svelte';
  import Verdicts from '../Verdicts.svelte';

  let input: Pair = $state.raw({
    deck: FULL,
    stacks: [
      [2, 1, 6],
      [1, 2, 1, 6],
    ],
  });
</script>

<Explorer
  id="layering-sameness"
  title="Three judges"
  caption="A yes from one judge always means a yes from the judges to its right."
  bind:input
  schema={pairSchema(MAX_DRAWN)}
  example={(seed) => examplePair(seed, 4)}
  form={pairForm}
>
  <Cloth deck={input.deck}>
    <TwoStacks
      stacks={input.stacks}
      maxLength={MAX_DRAWN}
      onchange={(stacks) => (input = { ...input, stacks })}
    />
    <Verdicts pair={input} />
  </Cloth>
</Explorer>
