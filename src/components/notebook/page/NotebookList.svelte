<script lang="ts">
  import { MAX_NAME_LENGTH } from '$lib/documents/document-store.ts';
  import Button from '../../controls/Button.svelte';
  import { notebookPath } from '../address.ts';
  import type { ShippedNotebook } from '../shipped.ts';
  import type { Notebooks } from '../storage/notebooks.svelte.ts';
  import type { Opener } from './opener.svelte.ts';

  interface Props {
    notebooks: Notebooks;
    opener: Opener;
    shipped: readonly ShippedNotebook[];
    /** The fold closes, so that a double click cannot delete a second notebook. */
    onclose: () => void;
  }

  let { notebooks, opener, shipped, onclose }: Props = $props();

  function finish(action: () => Promise<void>): void {
    onclose();
    void action();
  }
</script>

<div class="row">
  <label class="inline-field">
    Name
    <input
      type="text"
      maxlength={MAX_NAME_LENGTH}
      value={notebooks.name}
      onchange={({ currentTarget: field }) => {
        notebooks.rename(field.value);
        field.value = notebooks.name;
      }}
    />
  </label>
  <Button label="Make a copy" look="quiet" onclick={() => finish(() => opener.copy())} />
  {#if !notebooks.isDraft}
    <Button label="Delete" look="quiet" onclick={() => finish(() => opener.remove())} />
  {/if}
</div>
<div class="lists">
  <section aria-label="Your notebooks">
    <p class="eyebrow">Your notebooks</p>
    <ul>
      {#each notebooks.saved as { id, name } (id)}
        <li>
          <button
            type="button"
            translate="no"
            aria-current={id === notebooks.id || undefined}
            onclick={() => finish(() => opener.open(id))}
          >
            {name}
          </button>
        </li>
      {/each}
    </ul>
    <Button label="New notebook" icon="plus" onclick={() => finish(() => opener.create())} />
  </section>
  <section aria-label="From the course">
    <p class="eyebrow">From the course</p>
    <ul>
      {#each shipped as { name, title } (name)}
        <li><a href={notebookPath('example', name)} onclick={onclose}>{title}</a></li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .inline-field {
    flex: 1 1 16rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 1.2rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  ul {
    margin: 0.4rem -0.5rem;
    padding: 0;
    list-style: none;
  }
  li > * {
    display: block;
    width: 100%;
    padding: 0.5rem;
    border: 0;
    border-radius: 0.4rem;
    background: none;
    color: inherit;
    line-height: 1.3;
    text-align: left;
    text-decoration: none;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  li > :hover,
  li > [aria-current] {
    background: var(--well);
  }
  li > [aria-current] {
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 650;
  }
</style>
