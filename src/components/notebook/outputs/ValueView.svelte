<script lang="ts">
  import type { ShownValue } from '$lib/notebook/outputs.ts';
  import { count } from '$lib/words.ts';
  import TextView from './TextView.svelte';

  let { value: whole }: { value: ShownValue } = $props();

  // In a browser the parts are made when they are first unfolded. The server must write them all.
  let unfolded: readonly string[] = $state.raw([]);
  const hasParts = (path: string): boolean => import.meta.env.SSR || unfolded.includes(path);

  function unfold(path: string): void {
    if (!hasParts(path)) unfolded = [...unfolded, path];
  }
</script>

{#snippet line({ text }: ShownValue, name?: string)}
  {#if name !== undefined}<b>{`${name}: `}</b>{/if}{text}
{/snippet}

{#snippet tree(value: ShownValue, path: string, name?: string)}
  <details translate="no" ontoggle={() => unfold(path)}>
    <summary><span>{@render line(value, name)}</span></summary>
    {#if hasParts(path)}
      <ul>
        {#each value.parts ?? [] as [name, part], index (index)}
          <li>
            {#if part.parts?.length}
              {@render tree(part, `${path}/${index}`, name)}
            {:else}
              <p>{@render line(part, name)}</p>
            {/if}
          </li>
        {/each}
        {#if value.leftOut}<li>{`… and ${count(value.leftOut, 'more', 'more')}`}</li>{/if}
      </ul>
    {/if}
  </details>
{/snippet}

{#if whole.parts?.length}{@render tree(whole, '')}{:else}<TextView text={whole.text} />{/if}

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
  li span {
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
