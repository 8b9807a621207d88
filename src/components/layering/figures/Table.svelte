<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import { CLASSIC, FULL } from '$lib/layering/deck.ts';
  import { patternSchema } from '$lib/layering/schemas.ts';
  import { wholeNumber } from '$lib/schema.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import OverlapTable from '../drawing/OverlapTable.svelte';

  const schema = v.object({
    deck: wholeNumber(1, FULL),
    cell: v.tuple([patternSchema, patternSchema]),
  });
  let input: v.InferOutput<typeof schema> = $state.raw({ deck: CLASSIC, cell: [1, 3] });
  const deck = $derived(input.deck);
</script>

<InputFigure
  id="layering-table"
  title="Which patterns overlap?"
  caption="Each cell shows the part that two patterns share. A tick means that they share nothing."
  bind:input
  {schema}
>
  <DeckProvider {deck}>
    <OverlapTable
      cell={input.cell}
      onpoint={(row, column) => (input = { deck, cell: [row, column] })}
    />
  </DeckProvider>
  {#snippet settings()}
    <Choice
      label="Patterns"
      bind:value={() => deck, (next) => (input = { ...input, deck: next })}
      options={[
        [CLASSIC, 'First seven'],
        [FULL, 'All twelve'],
      ]}
    />
  {/snippet}
</InputFigure>
