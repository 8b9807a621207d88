<script lang="ts">
  import type { ShownValue } from '$lib/notebook/outputs.ts';
  import { count } from '$lib/words.ts';
  import TextView from './TextView.svelte';
  import ValueView from './ValueView.svelte';

  let { value, name }: { value: ShownValue; name?: string } = $props();

  // In a browser the parts are made when they are first unfolded. The server must write them all.
  let hasParts = $state(import.meta.env.SSR);
</script>

{#snippet line()}{#if name !== undefined}<b>{`${name}: `}</b>{/if}{value.text}{/snippet}

{#if value.parts?.length}
  <details translate="no" ontoggle={() => (hasParts = true)}>
    <summary><span>{@render line()}</span></summary>
    {#if hasParts}
      <ul>
        {#each value.parts as [name, part], index (index)}
          <li><ValueView {name} value={part} /></li>
        {/each}
        {#if value.leftOut}<li>{`… and ${count(value.leftOut, 'more', 'more')}`}</li>{/if}
      </ul>
    {/if}
  </details>
{:else if name === undefined}
  <TextView text={value.text} />
{:else}
  <p>{@render line()}</p>
{/if}

<style>
  details {
    font: 0.85rem/1.45 var(--font-code);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }
  summary {
    display: flex;
    min-height: 1.5rem;
    padding-block: 0.15rem;
    cursor: pointer;
  }
  summary::before {
    flex: none;
    width: 0.45rem;
    height: 0.55rem;
    margin: 0.35rem 0.55rem 0 0;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    content: '';
  }
  [open] > summary::before {
    transform: rotate(90deg);
  }
  summary::-webkit-details-marker {
    display: none;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }
  [open] > summary span,
  :global([data-output] li) span {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  ul {
    margin: 0 0 0 0.2rem;
    padding-left: 0.6rem;
    border-left: 1px solid var(--line);
    list-style: none;
  }
  p {
    margin: 0.15rem 0 0.15rem 1rem;
  }
  b {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
