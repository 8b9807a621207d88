<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import Message from '../../controls/Message.svelte';
  import { loadQuestion, whyNotLoaded, type QuestionView } from './load-question.ts';

  let { question, show }: { question: OwnQuestion; show: Snippet<[QuestionView]> } = $props();
  // A question is a new object after each answer, and after each key that its teacher presses.
  const asked = $derived(JSON.stringify([question.id, question.on]));
  const title = $derived(question.title);
  const teacherWords = $derived(question.words);
</script>

{#key asked}
  {#await loadQuestion(untrack(() => question)) then view}
    {@render show({ ...view, definition: { ...view.definition, title, teacherWords } })}
  {:catch error}
    <Message text={whyNotLoaded(error)} tone="wrong" />
  {/await}
{/key}
