<script lang="ts">
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import WithQuestionView from './WithQuestionView.svelte';

  let { question }: { question: OwnQuestion } = $props();
</script>

{#if question.on}
  <WithQuestionView {question}>
    {#snippet show({ board, definition })}
      {@render board({ instance: definition.generate(0), done: [], onPaper: true })}
    {/snippet}
  </WithQuestionView>
{/if}
