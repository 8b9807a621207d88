<script lang="ts">
  import type { ExerciseRecord } from '$lib/progress/record.ts';
  import type { View } from './host.ts';

  let { view, record }: { view: View; record: ExerciseRecord } = $props();
</script>

{#if record.attempts.length > 1}
  {#await import('./EarlierAttempts.svelte') then { default: EarlierAttempts }}
    <EarlierAttempts {view} {record} />
  {/await}
{/if}
