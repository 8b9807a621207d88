<script lang="ts">
  import { readingLine } from '$lib/notebook/page/data-files.ts';
  import { withoutFile } from '$lib/notebook/page/edit.ts';
  import { formatNumber } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import type { NotebookHistory } from '../storage/notebook-history.ts';

  let { history, oninsert }: { history: NotebookHistory; oninsert: (code: string) => void } =
    $props();
  const { files, language } = $derived(history.current);
</script>

{#each Object.entries(files) as [name, text] (name)}
  {const line = $derived(readingLine(name, language))}
  <div class="file" role="group" aria-label={name}>
    <p>
      <b translate="no">{name}</b>
      <small>{formatNumber(Math.ceil(text.length / 1000))} KB</small>
      <code translate="no">{line}</code>
    </p>
    <Button label="Use in a cell" icon="plus" onclick={() => oninsert(line)} />
    <Button
      label="Remove"
      look="quiet"
      onclick={({ detail }) => detail > 1 || history.edit(withoutFile(history.current, name))}
    />
  </div>
{/each}

<style>
  .file {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }
  p {
    flex: 1 1 16rem;
    margin: 0;
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    color: var(--ink-soft);
  }
</style>
