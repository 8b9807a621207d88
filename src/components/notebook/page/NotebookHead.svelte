<script lang="ts">
  import { tick } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import FileDrop from '../../controls/FileDrop.svelte';
  import Icon from '../../controls/Icon.svelte';
  import type { ShippedNotebook } from '../shipped.ts';
  import type { Notebooks } from '../storage/notebooks.svelte.ts';
  import DataFiles from './DataFiles.svelte';
  import NotebookList from './NotebookList.svelte';
  import type { Opener } from './opener.svelte.ts';
  import OriginLine from './OriginLine.svelte';
  import Share from './Share.svelte';

  interface Props {
    notebooks: Notebooks;
    opener: Opener;
    shipped: readonly ShippedNotebook[];
    oninsert: (code: string) => void;
    onsave: () => void;
    onprint: () => void;
  }

  let { notebooks, opener, shipped, oninsert, onsave, onprint }: Props = $props();
  type Fold = 'notebooks' | 'files' | 'share';
  let fold: Fold | undefined = $state();
  let title: HTMLElement;
  const fileCount = $derived(Object.keys(notebooks.history.current.files).length);

  const opens = (name: Fold): { 'aria-expanded': boolean; onclick(): void } => ({
    'aria-expanded': fold === name,
    onclick: () => (fold = fold === name ? undefined : name),
  });

  function close(): void {
    fold = undefined;
    title.focus();
  }

  async function take(files: File[]): Promise<void> {
    const { shown } = notebooks;
    if (await opener.takeFiles(files)) fold = 'files';
    else if (notebooks.shown > shown) fold = undefined;
    else return;
    await tick();
    title.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="head no-print">
  <button type="button" class="button name" bind:this={title} {...opens('notebooks')}>
    <span class="visually-hidden">Notebooks:</span>
    <span class="words" translate="no">{notebooks.name}</span>
    <Icon name="forward" />
  </button>
  <Button
    label={fileCount > 0 ? `Files (${fileCount})` : 'Files'}
    icon="open"
    look="quiet"
    {...opens('files')}
  />
  <Button label="Share" icon="link" look="quiet" {...opens('share')} />
</div>
<!-- It stays in the page while folded, to take a file that is dropped anywhere. -->
<div class="fold stack no-print" hidden={fold !== 'files'}>
  <FileDrop label="Choose a file" multiple onfiles={take}>
    or drop it on this page: data (CSV or JSON), or a notebook (.ipynb)
  </FileDrop>
  <DataFiles history={notebooks.history} {oninsert} />
  <div><Button label="Save the notebook as a file" icon="save" onclick={onsave} /></div>
</div>
{#if fold === 'notebooks'}
  <div class="fold stack no-print">
    <NotebookList {notebooks} {opener} {shipped} onclose={close} />
  </div>
{:else if fold === 'share'}
  <div class="fold stack no-print">
    <Share notebook={notebooks.history.current} name={notebooks.name} {onsave} {onprint} />
  </div>
{/if}
<OriginLine {notebooks} {opener} />

<style>
  .head {
    display: flex;
    gap: 0.2rem;
  }
  .name {
    justify-content: start;
    margin-right: auto;
    font-size: 1rem;
  }
  .words {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name :global(.icon) {
    width: 1rem;
    transform: rotate(90deg);
  }
  .name[aria-expanded='true'] :global(.icon) {
    transform: rotate(-90deg);
  }
  .fold {
    gap: 0.8rem;
    margin-top: 0.6rem;
    padding: 1rem;
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: var(--card);
  }
  .head > :global(.quiet) {
    flex: none;
  }
  @media (width < 40rem) {
    .head :global(.quiet .icon) {
      display: none;
    }
  }
</style>
