<script lang="ts">
  import type { Problem } from '$lib/classroom/gather.ts';
  import { count } from '$lib/words.ts';

  let { problems }: { problems: readonly Problem[] } = $props();
  const MOST_SHOWN = 300;
</script>

{#if problems.length > 0}
  <section class="card stack" aria-label="Not marked">
    <h3>Not marked</h3>
    <ul>
      {#each problems.slice(0, MOST_SHOWN) as { source, message }, index (index)}
        <li><b>{source}</b>: {message}</li>
      {/each}
    </ul>
    {#if problems.length > MOST_SHOWN}
      <p>{`And ${count(problems.length - MOST_SHOWN, 'other file')}.`}</p>
    {/if}
  </section>
{/if}

<style>
  li {
    overflow-wrap: anywhere;
  }
</style>
