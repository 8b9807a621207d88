<script lang="ts">
  import type { PaperQuestion } from '$lib/exercise/paper.ts';

  let { accepted, answers, followed, reason }: PaperQuestion<unknown> = $props();
</script>

{#if accepted.length > 1}
  <p>Right answers: <b>{answers.join('; ')}</b></p>
  <p class="followed">This key takes “{followed}”. {reason}</p>
{:else}
  <p><b>{followed}</b> · {reason}</p>
{/if}

<style>
  p {
    margin: 0.25rem 0;
  }
  .followed {
    font-size: 0.92em;
  }
</style>
