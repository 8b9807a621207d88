<script lang="ts">
  import { errorHeading } from '$lib/notebook/output-text.ts';
  import type { ErrorOutput } from '$lib/notebook/outputs.ts';
  import TextView from './TextView.svelte';

  let { output }: { output: ErrorOutput } = $props();
</script>

<div>
  <TextView text={errorHeading(output)} />
  {#if output.calls?.length}
    <details>
      <summary>The calls that led here</summary>
      <TextView text={output.calls.join('\n')} />
    </details>
  {/if}
</div>

<style>
  div {
    padding: 0.55rem 0.75rem;
    border-left: 3px solid var(--rejected);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--rejected-wash);
  }
  summary {
    padding-top: 0.4rem;
    font-size: 0.85rem;
    cursor: pointer;
  }
</style>
