<script lang="ts">
  import { isAnswered, type WrittenAnswer } from '$lib/classroom/questions/written.ts';

  let { answer }: { answer: WrittenAnswer } = $props();
</script>

{#if isAnswered(answer)}
  <blockquote class="own-words" dir="auto" translate="no">{answer.text}</blockquote>
{:else}
  <blockquote><small>The answer is empty.</small></blockquote>
{/if}
{#each answer.others as other (other)}
  <details>
    <summary><small>A version from an earlier hand-in, or another device</small></summary>
    <blockquote class="own-words" dir="auto" translate="no">{other}</blockquote>
  </details>
{/each}

<style>
  blockquote {
    min-height: 6rem;
    margin: 0;
    padding: 0.7rem 0.9rem;
    border: 0;
    border-radius: var(--radius);
    background: var(--well);
    font: 1rem/1.55 var(--font-text);
  }
  details blockquote {
    min-height: 0;
  }
</style>
