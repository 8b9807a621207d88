<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    label: (item: Item) => string;
    show: Snippet<[Item]>;
  }

  let { items, label, show }: Props = $props();
  let open = $state(false);
  let chosen = $state(0);
  const index = $derived(Math.min(chosen, items.length - 1));
</script>

{#if items.length > 0}
  <details class="earlier no-print" bind:open>
    <summary>Your earlier work</summary>
    {#if open}
      <div class="stack">
        {#if items.length > 1}
          <div class="row">
            <select aria-label="Earlier work" bind:value={() => index, (at) => (chosen = at)}>
              {#each items as item, at (at)}<option value={at}>{label(item)}</option>{/each}
            </select>
          </div>
        {:else}<b>{label(items[0])}</b>{/if}
        {#key index}{@render show(items[index])}{/key}
      </div>
    {/if}
  </details>
{/if}
