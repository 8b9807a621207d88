<script lang="ts">
  import { onMount } from 'svelte';
  import { recall, remember } from '$components/browser/storage.ts';
  import Button from '$components/controls/Button.svelte';
  import { History } from '$components/controls/history.svelte.ts';
  import Notebook from '$components/exercise/Notebook.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
  import { FULL, kitOf, tableOf } from '$lib/layering/deck.ts';
  import { FALLING_SOURCE } from '$lib/layering/falling-source.ts';
  import { fallenLayers } from '$lib/layering/heights.ts';
  import { onTopLayers } from '$lib/layering/on-top.ts';

  import { MAX_STACK } from '$lib/layering/schemas.ts';
  import { BLANK } from '$lib/layering/shape.ts';
  import { showLayers } from '$lib/layering/steps.ts';
  import { FIRST_WORKBENCH, workbenchSchema, type Workbench } from '$lib/layering/workbench.ts';
  import { checked } from '$lib/schema.ts';
  import AnswerLayers from '../AnswerLayers.svelte';
  import Cloth from '../Cloth.svelte';
  import { pairForm } from '../forms.ts';
  import OrderWalk from '../OrderWalk.svelte';
  import OverlapTable from '../OverlapTable.svelte';
  import PatternEditor from '../PatternEditor.svelte';
  import SharePuzzle from '../SharePuzzle.svelte';
  import TwoStacks from '../TwoStacks.svelte';
  import Verdicts from '../Verdicts.svelte';

  const id = 'layering-sandbox';
  const history = new History<Workbench>(FIRST_WORKBENCH);
  const bench = $derived(history.current);
  const { deck, stacks } = $derived(bench);
  const table = $derived(tableOf(deck));
  const start = $derived(stacks[0]);
  // The walk starts again when the table changes, since it may no longer be possible.
  let order = $derived(table && start);
  let cell: readonly [number, number] = $state.raw([1, 2]);
  let typing = $state(false);

  const form: TextForm<Workbench> = {
    ...pairForm,
    help: `Up to ${MAX_STACK} patterns a line, as in 1 2 1. Letters work too: a is 0.`,
    async parse(text) {
      const { parsePair } = await import('$lib/layering/parse-sequence.ts');
      return { deck, stacks: parsePair(text, deck.length, MAX_STACK) };
    },
  };
  const link: Linkable = {
    keepsWork: true,
    save: () => bench,
    restore: (state) => history.push(checked(workbenchSchema, state, 'This link')),
  };

  let untouched: Workbench | undefined = FIRST_WORKBENCH;
  onMount(() => history.reset((untouched = recall(id, workbenchSchema) ?? FIRST_WORKBENCH)));
  $effect(() => {
    if (bench === untouched) return;
    untouched = undefined;
    remember(id, bench);
  });
</script>

<Cloth {deck}>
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
    <Verdicts pair={bench} />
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
    {#if typing}<InputEditor {form} input={bench} onapply={(next) => history.push(next)} />{/if}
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
      starter={FALLING_SOURCE}
      args={[start, table]}
    >
      {#snippet draw(answer)}<AnswerLayers {answer} />{/snippet}
    </Notebook>
  </Figure>
</Cloth>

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
