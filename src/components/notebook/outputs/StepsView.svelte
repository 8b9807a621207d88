<script lang="ts">
  import Message from '$components/controls/Message.svelte';
  import type { StepsOutput } from '$lib/notebook/outputs.ts';
  import type { openTrace } from './open-trace.ts';

  let { output }: { output: StepsOutput } = $props();
  const { trace, source, follower, functionName } = $derived(output);
  const invitation = $derived(`Run this cell to step through ${functionName}.`);
  const waiting = $derived(import.meta.env.SSR ? invitation : 'Loading…');

  const open: typeof openTrace = async (...run) =>
    (await import('./open-trace.ts')).openTrace(...run);
</script>

<!-- The server must reach the import too, or the build leaves the viewer's styles out of the page. -->
{#if trace}
  {#await open(trace, source, follower)}
    <small>{waiting}</small>
  {:then { TraceViewer, traced }}
    {#key traced}<TraceViewer {traced} />{/key}
  {:catch}
    <Message text="This output cannot be shown. Run its cell again." />
  {/await}
{:else}
  <small>{invitation}</small>
{/if}
