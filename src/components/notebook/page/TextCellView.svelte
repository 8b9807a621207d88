<script lang="ts">
  import { flushSync, tick } from 'svelte';
  import { fieldsOf, type Fields } from '$lib/notebook/ipynb/format.ts';
  import type { TextCell } from '$lib/notebook/notebook.ts';
  import Button from '../../controls/Button.svelte';
  import RichText from '../text/RichText.svelte';
  import CellMenu from './CellMenu.svelte';
  import type { Commands } from './commands.svelte.ts';

  interface Props {
    cell: TextCell;
    label: string;
    isSelected: boolean;
    commands: Commands;
  }

  let { cell, label, isSelected, commands }: Props = $props();
  let field: HTMLTextAreaElement | undefined = $state();
  let isEditing = $state(false);
  const attachments = $derived(cell.unknown?.attachments && fieldsOf(cell.unknown.attachments));

  export async function edit(): Promise<void> {
    isEditing = true;
    await tick();
    field?.focus();
  }

  export function finish(): void {
    isEditing = false;
  }

  // A press on another cell must land before this one changes its height.
  $effect(() => {
    if (!isEditing) return;
    const waiting = new AbortController();
    addEventListener('beforeprint', () => flushSync(finish), waiting);
    if (!isSelected) for (const type of ['click', 'keyup']) addEventListener(type, finish, waiting);
    return () => waiting.abort();
  });
</script>

{#if isEditing}
  <!-- The hidden copy gives the field its height. -->
  <div class="growing" data-text={cell.source}>
    <textarea
      aria-label={label}
      placeholder="# A heading, **bold** words, or mathematics: $n^2$"
      translate="no"
      bind:this={field}
      bind:value={() => cell.source, (source) => commands.type(cell.id, source)}></textarea>
  </div>
{:else}
  <!-- svelte-ignore a11y_no_static_element_interactions (Enter and the Edit button do the same) -->
  <div class="shown" ondblclick={() => commands.enter()}>
    {#if cell.source.trim() === ''}
      <p class="no-print">An empty text cell</p>
    {:else if cell.type === 'raw'}
      <RichText source={cell.source} as="plain" />
    {:else}
      <RichText source={cell.source} attachments={attachments as Fields | undefined} />
    {/if}
  </div>
{/if}
{#if isSelected}
  <div class="tools no-print">
    <Button
      label={isEditing ? 'Done' : 'Edit'}
      icon={isEditing ? 'check' : 'edit'}
      look="quiet"
      onclick={({ detail }) => detail > 1 || commands.focus(cell.id, !isEditing)}
    />
    <CellMenu type={cell.type} {commands} />
  </div>
{/if}

<style>
  .shown {
    padding-block: 0.3rem;
  }
  p {
    margin: 0;
    color: var(--ink-soft);
    font: italic 1.05rem/1.68 var(--font-text);
  }
  .growing {
    display: grid;
  }
  .growing::after,
  textarea {
    grid-area: 1 / 1;
    min-width: 0;
    min-height: 5rem;
    padding: 0.7rem 0.8rem 1.2rem;
    border: 1px solid var(--line);
    font: 1rem/1.6 var(--font-text);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .growing::after {
    content: attr(data-text) ' ';
    visibility: hidden;
  }
  textarea {
    overflow: hidden;
    outline-width: 2px;
    outline-offset: -1px;
    resize: none;
  }
  .tools {
    position: absolute;
    top: calc(100% - 0.55rem);
    right: 0.3rem;
    z-index: 2;
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .tools :global(.button) {
    min-height: 2.1rem;
  }
</style>
