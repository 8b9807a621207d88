<script lang="ts">
  import type { StoredOutput } from '$lib/notebook/outputs.ts';
  import { viewOfStored } from '$lib/notebook/page/stored-view.ts';
  import RichText from './RichText.svelte';

  let { output }: { output: StoredOutput } = $props();
  const stored = $derived(output.output);
  const { as, text, alt, note } = $derived(viewOfStored(stored));
</script>

{#if as === 'picture'}
  <img src={text} alt={alt || 'A picture that this cell made'} />
{:else if as === 'html' || as === 'markdown'}
  <RichText source={text} {as} />
{:else if text}
  <pre class={as} translate="no">{text}</pre>
{/if}
{#if note}<p><small>{note}</small></p>{/if}

<style>
  img {
    align-self: start;
    justify-self: start;
    max-width: 100%;
    border-radius: 0.3rem;
    background: white;
  }
  pre,
  p {
    margin: 0;
  }
  pre {
    font-size: 0.84rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .error,
  .warning {
    padding: 0.5rem 0.7rem;
    border-radius: 0.3rem;
    background: var(--rejected-wash);
  }
  .warning {
    background: var(--current-wash);
  }
</style>
