<script lang="ts">
  import Message from '$components/controls/Message.svelte';
  import RunBar from '$components/controls/RunBar.svelte';
  import { explainVerdict } from '$lib/dungeons/narrate/explain-verdict.ts';
  import { MAX_STATES } from '$lib/dungeons/algorithms/fast/search.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { findWarnings } from '$lib/dungeons/read/find-warnings.ts';
  import type { LiveVerdict } from './verdict.svelte.ts';

  let { plan, verdict }: { plan: FloorPlan; verdict: LiveVerdict } = $props();
  const { analysis, worker } = $derived(verdict);
  const [headline, ...details] = $derived(analysis ? explainVerdict(plan, {}, analysis) : []);
  const tone = $derived(
    ({ solvable: 'right', unsolvable: 'wrong', 'too-large': 'hint' } as const)[
      analysis?.verdict ?? 'too-large'
    ],
  );
  const waiting = $derived(worker.running ? 'Searching the states…' : 'The search was cancelled.');
</script>

<Message text={headline ?? worker.error ?? waiting} {tone} />
{#if !analysis}
  <RunBar
    label="Search again"
    running={worker.running}
    progress={verdict.statesSearched / MAX_STATES}
    onstart={() => verdict.search()}
    oncancel={() => worker.cancel()}
  />
{/if}
<div aria-live="polite">
  {#each details as line, index (index)}<p>{line}</p>{/each}
  {#each findWarnings(plan) as warning, index (index)}<p><b>Warning:</b> {warning}</p>{/each}
</div>

<style>
  p {
    margin: 0 0 0.3rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
