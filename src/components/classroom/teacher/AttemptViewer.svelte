<script lang="ts">
  import { describeMark } from '$lib/classroom/feedback.ts';
  import { isUndecided, type MarkedExercise } from '$lib/classroom/mark-exercise.ts';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import { isAttempted } from '$lib/progress/record.ts';
  import HostedExercise from '../HostedExercise.svelte';
  import WrittenAnswerText from '../questions/WrittenAnswerText.svelte';
  import Replay from './Replay.svelte';

  let { id, marked, question }: { id: string; marked: MarkedExercise; question?: OwnQuestion } =
    $props();
  const attempts = $derived(marked.attempts.filter(isAttempted));
  let chosen = $derived(attempts.findIndex(({ score }) => score === marked.summary.best));
</script>

{#if question?.words}<p class="own-words" dir="auto">{question.words}</p>{/if}
{#if marked.answer}
  <WrittenAnswerText answer={marked.answer} />
{:else}
  <label class="inline-field">
    Attempt
    <select bind:value={chosen}>
      {#each attempts as attempt, index (index)}
        {const mark = $derived(describeMark(isUndecided(attempt) ? undefined : attempt.score))}
        <option value={index}>{index + 1}: {mark}{attempt.revealed ? ', answer seen' : ''}</option>
      {/each}
    </select>
  </label>
  <HostedExercise {id} {question} revision={attempts[chosen]?.revision}>
    {#snippet show(view)}
      {#key chosen}<Replay {view} attempt={attempts[chosen]} />{/key}
    {/snippet}
  </HostedExercise>
{/if}
