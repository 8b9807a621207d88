<script lang="ts" generics="Input">
  import type { CodeExercise } from '$lib/exercise/types.ts';

  let { definition, source }: { definition: CodeExercise<Input>; source: string } = $props();
  let open = $state(false);
</script>

{#if definition.growth}
  <details class="earlier cost" bind:open>
    <summary>What does mine cost?</summary>
    {#if open}
      {#await import('./CostReport.svelte') then { default: CostReport }}
        <CostReport {definition} growth={definition.growth} {source} />
      {/await}
    {/if}
  </details>
{/if}

<style>
  .cost > summary {
    color: var(--accent);
    font-size: 0.95rem;
    font-weight: 600;
  }
</style>
