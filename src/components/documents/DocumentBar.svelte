<script lang="ts" generics="Value">
  import { MAX_NAME_LENGTH } from '$lib/documents/document-store.ts';
  import Button from '../controls/Button.svelte';
  import Offer from '../controls/Offer.svelte';
  import type { Documents } from './documents.svelte.ts';

  interface Props {
    documents: Documents<Value>;
    /** False for a game or a code cell, which shows its list only once there is a choice. */
    always?: boolean;
  }

  let { documents, always = false }: Props = $props();
  let managing = $state(false);
  let list: HTMLSelectElement | undefined = $state();

  /** The fold closes, so that a double click cannot delete a second document. */
  function finish(action: () => void): void {
    action();
    managing = false;
    list?.focus();
  }
</script>

{#if always || documents.all.length > 1}
  <div class="documents no-print">
    <select
      aria-label="Saved work"
      translate="no"
      bind:this={list}
      bind:value={() => documents.id, (id) => documents.open(id)}
    >
      {#each documents.all as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <Button
      label="Name, copy or delete"
      icon="more"
      iconOnly
      look="quiet"
      aria-expanded={managing}
      onclick={() => (managing = !managing)}
    />
  </div>
  {#if managing}
    <div class="row no-print">
      <label class="inline-field">
        Name
        <input
          type="text"
          maxlength={MAX_NAME_LENGTH}
          value={documents.name}
          onchange={({ currentTarget: field }) => {
            documents.rename(field.value);
            field.value = documents.name;
          }}
        />
      </label>
      <Button label="New" icon="plus" onclick={() => finish(() => documents.create())} />
      <Button
        label="Make a copy"
        onclick={() => finish(() => documents.create(documents.name, documents.current))}
      />
      <Button label="Delete" onclick={() => finish(() => documents.remove())} />
    </div>
  {/if}
{/if}
<Offer {...documents.news} />

<style>
  .documents {
    display: flex;
    gap: 0.2rem;
  }
  select {
    min-width: 0;
    text-overflow: ellipsis;
  }
  input {
    min-width: 0;
  }
</style>
