<script lang="ts">
  import { onMount } from 'svelte';
  import { recall, remember } from '$components/browser/storage.ts';
  import Button from '$components/controls/Button.svelte';
  import { History } from '$components/controls/history.svelte.ts';
  import Notebook from '$components/code/Notebook.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
  import { FULL, kitOf, tableOf } from '$lib/layering/deck.ts';
  import { notebook } from '$lib/layering/programs/notebook.ts';
  import { fallenLayers } from '$lib/layering/algorithms/fast/heights.ts';
  import { onTopLayers } from '$lib/layering/algorithms/on-top.ts';

  import { MAX_STACK } from '$lib/layering/schemas.ts';
  import { BLANK } from '$lib/layering/shape.ts';
  import { showLayers } from '$lib/layering/algorithms/steps.ts';
  import { FIRST_SANDBOX, sandboxSchema, type SandboxState } from '$lib/layering/sandbox.ts';
  import { checked } from '$lib/schema.ts';
  import AnswerLayers from '../drawing/AnswerLayers.svelte';
  import DeckProvider from '../drawing/DeckProvider.svelte';
  import { pairForm } from '../input/forms.ts';
  import OrderWalk from '../input/OrderWalk.svelte';
  import OverlapTable from '../drawing/OverlapTable.svelte';
  import PatternEditor from '../sandbox/PatternEditor.svelte';
  import SharePuzzle from '../sandbox/SharePuzzle.svelte';
  import TwoStacks from '../input/TwoStacks.svelte';
  import Verdicts from '../drawing/Verdicts.svelte';

  const id = 'layering-sandbox';
  const history = new History<SandboxState>(FIRST_SANDBOX);
  const sandbox = $derived(history.current);
  const { deck, stacks } = $derived(sandbox);
  const table = $derived(tableOf(deck));
  const start = $derived(stacks[0]);
  // The walk starts again when the table changes, since it may no longer be possible.
  let order = $derived(table && start);
  let cell: readonly [number, number] = $state.raw([1, 2]);
  let typing = $state(false);

  const form: TextForm<SandboxState> = {
    ...pairForm,
    help: `Up to ${MAX_STACK} patterns a line, as in 1 2 1. Letters work too: a is 0.`,
    async parse(text) {
      const { parsePair } = await import('$lib/layering/read/parse-sequence.ts');
      return { deck, stacks: parsePair(text, deck.length, MAX_STACK) };
    },
  };
  const link: Linkable = {
    keepsWork: true,
    save: () => sandbox,
    restore: (state) => history.push(checked(sandboxSchema, state, 'This link')),
  };

  let untouched: SandboxState | undefined = FIRST_SANDBOX;
  onMount(() => history.reset((untouched = recall(id, sandboxSchema) ?? FIRST_SANDBOX)));
  $effect(() => {
    if (sandbox === untouched) return;
    untouched = undefined;
    remember(id, sandbox);
  });
</script>

<DeckProvider {deck}>
  <Figure
    {id}
    title="Your own patterns"
    caption="Everything here follows from what you draw, and is kept in this browser."
    {link}
  >
    <h2>Draw</h2>
    <PatternEditor {history} />
    <div class="row">
      <Button
        label="Start from nothing"
        onclick={() => history.push({ deck: [BLANK], stacks: [[], []] })}
      />
      <Button
        label="Start from the twelve"
        onclick={() => history.push({ deck: kitOf(FULL).shapes, stacks })}
      />
    </div>

    <h2>The table that follows</h2>
    <OverlapTable {cell} onpoint={(row, column) => (cell = [row, column])} />

    <h2>Stack and compare</h2>
    <TwoStacks
      {stacks}
      maxLength={MAX_STACK}
      onchange={(next) => history.push({ deck, stacks: next })}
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
    {#if typing}<InputEditor {form} input={sandbox} onapply={(next) => history.push(next)} />{/if}
    <SharePuzzle {deck} sequence={start} />

    <h2>Every order of A</h2>
    {#if start.length > 0}
      <OrderWalk {start} {order} onmove={(next) => (order = next)} />
    {:else}
      <p>Add some patterns to stack A to see its orders.</p>
    {/if}

    <h2>Run your own rule on A</h2>
    <Notebook
      id="layering"
      functionName="layerByFalling"
      starter={notebook.sources.javascript}
      args={[start, table]}
    >
      {#snippet draw(answer)}<AnswerLayers {answer} />{/snippet}
    </Notebook>
  </Figure>
</DeckProvider>

<style>
  h2 {
    margin: 0.6rem 0 0;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
    font-size: 1.25rem;
  }
  h2 + :global(.notebook) {
    padding-top: 0;
    border-top: 0;
  }
  h2:first-of-type {
    margin-top: 0;
  }
</style>
