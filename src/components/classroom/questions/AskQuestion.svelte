<script lang="ts">
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import type { ProgressStore } from '$lib/progress/progress-store.ts';
  import { setExerciseStore } from '../../exercise/exercise-progress.svelte.ts';
  import StepExercise from '../../exercise/StepExercise.svelte';
  import WithQuestionView from './WithQuestionView.svelte';
  import WrittenQuestion from './WrittenQuestion.svelte';

  /** `store` is read once. */
  let { question, store }: { question: OwnQuestion; store: ProgressStore } = $props();
  // svelte-ignore state_referenced_locally
  const ownStore = setExerciseStore(store);
</script>

{#if question.kind === 'written'}
  <WrittenQuestion {question} store={ownStore} />
{:else}
  <WithQuestionView {question}>
    {#snippet show(view)}<StepExercise {...view} />{/snippet}
  </WithQuestionView>
{/if}
