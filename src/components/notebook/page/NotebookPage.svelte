<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { ShippedNotebook } from '../shipped.ts';
  import { Notebooks } from '../storage/notebooks.svelte.ts';
  import Cells from './Cells.svelte';
  import KeyList from './KeyList.svelte';
  import NotebookHead from './NotebookHead.svelte';
  import NoticeLine from './NoticeLine.svelte';
  import { Opener } from './opener.svelte.ts';
  import { saveFile } from './save-file.ts';

  interface Props {
    shipped: readonly ShippedNotebook[];
    /** The title of each chapter, by its id. */
    chapters: Readonly<Record<string, string>>;
  }

  let { shipped, chapters }: Props = $props();

  /** Time for the drawings and formulas of cells that were out of sight to arrive. */
  const BEFORE_PRINT_MILLISECONDS = 400;
  const notebooks = new Notebooks();
  const opener = untrack(() => new Opener(notebooks, shipped));
  const { history } = notebooks;
  let cells: Cells | undefined = $state();
  let showsFunctions = $state(false);
  let keys: HTMLElement | undefined = $state();

  const insert = (code: string): void => cells?.insert(code);
  const save = (): void => void opener.attempt(() => saveFile(history.current, notebooks.name));
  const saveAction = { label: 'Save as a file', run: save };

  function printAll(): void {
    cells?.drawAll();
    setTimeout(print, BEFORE_PRINT_MILLISECONDS);
  }

  function showKeys(): void {
    keys?.setAttribute('open', '');
    keys?.querySelector('summary')?.focus();
    keys?.scrollIntoView();
  }

  async function saveByKey(event: KeyboardEvent): Promise<void> {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    await notebooks.save();
    if (notebooks.isDraft && !notebooks.trouble) await opener.copy();
    if (notebooks.trouble) return;
    const text = notebooks.isRefused ? 'This browser could not save it.' : 'Saved in this browser.';
    opener.notice = { text, action: saveAction, isProblem: notebooks.isRefused };
  }

  onMount(() => void opener.followAddress());
</script>

<svelte:window onhashchange={() => opener.followAddress()} onkeydown={saveByKey} />

{#snippet notices()}
  <NoticeLine
    notice={notebooks.trouble
      ? { text: notebooks.trouble, isProblem: true, action: saveAction }
      : undefined}
  />
  <NoticeLine notice={opener.notice} ondismiss={() => (opener.notice = undefined)} />
  <NoticeLine notice={notebooks.news} ondismiss={() => notebooks.dismissNews()} />
{/snippet}

<div class="notebook-page" data-live={notebooks.shown > 0 || undefined} data-unsearched>
  {#if notebooks.shown > 0}
    <NotebookHead
      {notebooks}
      {opener}
      {shipped}
      oninsert={insert}
      onsave={save}
      onprint={printAll}
    />
    <p class="eyebrow printed-name">{notebooks.name}</p>
    {#key notebooks.shown}
      <Cells bind:this={cells} {history} {opener} {notices} onshowkeys={showKeys} />
    {/key}
    <div class="help no-print">
      <details ontoggle={() => (showsFunctions = true)}>
        <summary>Functions that you can use</summary>
        {#if showsFunctions}
          {#await import('./FunctionList.svelte') then { default: FunctionList }}
            <FunctionList language={history.current.language} {chapters} oninsert={insert} />
          {/await}
        {/if}
      </details>
      <details bind:this={keys}>
        <summary>Keys</summary>
        <KeyList />
      </details>
    </div>
  {:else}
    <noscript>The notebook needs JavaScript. The lessons can be read without it.</noscript>
  {/if}
</div>

<style>
  .notebook-page {
    max-width: 41rem;
    margin: auto;
  }
  .notebook-page:not([data-live]) {
    min-height: 100vh;
  }
  .help {
    margin-top: 2rem;
    border-top: 1px solid var(--line);
  }
  details {
    border-bottom: 1px solid var(--line);
  }
  details[open] {
    padding-bottom: 1rem;
  }
  summary {
    padding: 0.7rem 0;
    font-weight: 600;
    cursor: pointer;
  }
  .printed-name {
    display: none;
  }
  @media print {
    .notebook-page {
      max-width: none;
    }
    .printed-name {
      display: block;
      margin-bottom: 1rem;
    }
  }
</style>
