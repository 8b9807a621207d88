<script lang="ts">
  import NotLoaded from '$components/controls/NotLoaded.svelte';
  import type { StepsOutput } from '$lib/notebook/outputs.ts';
  import type { openTrace } from './open-trace.ts';

  let { output }: { output: StepsOutput } = $props();
  const { trace, source, follower, functionName } = $derived(output);
  const isLive = !import.meta.env.SSR;

  const open: typeof openTrace = async (...run) =>
    (await import('./open-trace.ts')).openTrace(...run);
</script>

{#if trace && isLive}
  {#await open(trace, source, follower)}
    <small aria-busy="true">Loading…</small>
  {:then { TraceViewer, traced }}
    {#key traced}<TraceViewer {traced} />{/key}
  {:catch}
    <NotLoaded />
  {/await}
{:else}
  <small>{`Run this cell to step through ${functionName}.`}</small>
{/if}
