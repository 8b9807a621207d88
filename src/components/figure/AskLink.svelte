<script lang="ts" module>
  import { sitePath } from '../browser/address.ts';

  let askable: Promise<string[]> | undefined;

  /** With no network the link is left out, and the next press asks again. */
  function askableFigures(): Promise<string[]> {
    askable ??= fetch(sitePath('/question-figures.json'))
      .then((response) => response.json())
      .catch(() => ((askable = undefined), []));
    return askable;
  }
</script>

<script lang="ts">
  let { id, fragment }: { id: string; fragment: string } = $props();
</script>

{#await askableFigures() then ids}
  {#if ids.includes(id)}
    <small class="no-print">
      <a href={sitePath('/teach/question/') + fragment} target="_blank">
        Teachers: set this as a question (opens a new tab)
      </a>
    </small>
  {/if}
{/await}
