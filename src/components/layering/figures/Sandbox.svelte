<script lang="ts">
  import * as v from 'valibot';
  import Button from '$components/controls/Button.svelte';
  import { Documents } from '$components/documents/documents.svelte.ts';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
  import { FULL, kitOf, tableOf } from '$lib/layering/deck.ts';
  import { equalUpToSwaps, fallenLayers } from '$lib/layering/algorithms/fast/heights.ts';
  import { onTopLayers } from '$lib/layering/algorithms/on-top.ts';
  import { parsePair } from '$lib/layering/read/parse-sequence.ts';
  import { MAX_STACK, patternSchema } from '$lib/layering/schemas.ts';
  import { BLANK } from '$lib/layering/shape.ts';
  import { showLayers } from '$lib/layering/algorithms/steps.ts';
  import { FIRST_SANDBOX, sandboxSchema, type SandboxState } from '$lib/layering/sandbox.ts';
  import { checked, listOf } from '$lib/schema.ts';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { pairForm } from '../input/forms.ts';
  import OrderWalk from '../input/OrderWalk.svelte';
  import OverlapTable from '../drawing/OverlapTable.svelte';
  import PatternEditor from '../sandbox/PatternEditor.svelte';
  import SharePuzzle from '../sandbox/SharePuzzle.svelte';
  import TwoStacks from '../input/TwoStacks.svelte';
  import Verdicts from '../drawing/Verdicts.svelte';

  const id = 'layering-sandbox';
  const documents = new Documents({
    id,
    defaultName: 'My patterns',
    schema: sandboxSchema,
    example: FIRST_SANDBOX,
  });
  const sandbox = $derived(documents.current);
  const { deck, stacks } = $derived(sandbox);
  const table = $derived(tableOf(deck));
  const start = $derived(stacks[0]);
  // The walk starts again after any change, since it may no longer be possible.
  let walked: { from: SandboxState; order: readonly number[] } | undefined = $state.raw();
  const order = $derived(walked?.from === sandbox ? walked.order : start);
  let cell: readonly [number, number] = $state.raw([1, 2]);
  let typing = $state(false);

  const form: TextForm<SandboxState> = {
    ...pairForm,
    help: `Up to ${MAX_STACK} patterns a line, as in 1 2 1. Letters work too: a is 0.`,
    parse: (text) => ({ deck, stacks: parsePair(text, deck.length, MAX_STACK) }),
  };
  const viewSchema = v.object({
    order: v.optional(listOf(patternSchema, MAX_STACK)),
    cell: v.optional(v.strictTuple([patternSchema, patternSchema])),
  });
  const link: Linkable = {
    save: () => ({ ...sandbox, order, cell }),
    content: () => sandbox,
    restore(state, source) {
      const view = checked(viewSchema, state, 'This link');
      documents.receive(checked(sandboxSchema, state, 'This link'), source);
      const fits =
        view.order?.every((pattern) => pattern < deck.length) &&
        equalUpToSwaps(start, view.order, table);
      walked = view.order && fits ? { from: sandbox, order: view.order } : undefined;
      cell = view.cell ?? cell;
    },
  };
</script>

<DeckProvider {deck}>
  <Figure
    {id}
    title="Your own patterns"
    caption="Everything here follows from what you draw, and is kept in this browser."
    {link}
    {documents}
    sandbox
  >
    <h2>Draw</h2>
    <PatternEditor history={documents} />
    <div class="row">
      <Button
        label="Start from nothing"
        onclick={() => documents.push({ deck: [BLANK], stacks: [[], []] })}
      />
      <Button
        label="Start from the twelve"
        onclick={() => documents.push({ deck: kitOf(FULL).shapes, stacks })}
      />
    </div>

    <h2>The table that follows</h2>
    <OverlapTable {cell} onpoint={(row, column) => (cell = [row, column])} />

    <h2>Stack and compare</h2>
    <TwoStacks
      {stacks}
      maxLength={MAX_STACK}
      onchange={(next) => documents.push({ deck, stacks: next })}
    />
    <Verdicts pair={sandbox} />
    <table>
      <thead><tr><th>Layers</th><th>A</th><th>B</th></tr></thead>
      <tbody>
        {#each Object.entries( { 'On top': onTopLayers, Falling: fallenLayers } ) as [name, rule] (name)}
          <tr>
            <th>{name}</th>
            {#each stacks as sequence, side (side)}<td>
                {showLayers(rule(sequence, table))}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row">
      <Button
        label="Type the sequences"
        icon="edit"
        aria-expanded={typing}
        onclick={() => (typing = !typing)}
      />
    </div>
    <InputEditor open={typing} {form} input={sandbox} onapply={(next) => documents.push(next)} />
    <SharePuzzle {deck} sequence={start} />

    <h2>Every sequence of stack A</h2>
    {#if start.length > 0}
      <OrderWalk {start} {order} onmove={(next) => (walked = { from: sandbox, order: next })} />
    {:else}
      <p>Add some patterns to stack A to see its sequences.</p>
    {/if}
  </Figure>
</DeckProvider>

<style>
  h2 {
    margin: 0.6rem 0 0;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
    font-size: 1.25rem;
  }
  h2:first-of-type {
    margin-top: 0;
  }
</style>
