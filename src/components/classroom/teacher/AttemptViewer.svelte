<script lang="ts">
  import { describeMark } from '$lib/classroom/feedback.ts';
  import { isUndecided, type MarkedExercise } from '$lib/classroom/mark-exercise.ts';
  import { isAttempted } from '$lib/progress/record.ts';
  import HostedExercise from '../HostedExercise.svelte';
  import Replay from './Replay.svelte';

  let { id, marked }: { id: string; marked: MarkedExercise } = $props();
  const attempts = $derived(marked.attempts.filter(isAttempted));
  let chosen = $derived(attempts.findIndex(({ score }) => score === marked.summary.best));
</script>

<label class="inline-field">
  Attempt
  <select bind:value={chosen}>
    {#each attempts as attempt, index (index)}
      {const mark = $derived(describeMark(isUndecided(attempt) ? undefined : attempt.score))}
      <option value={index}>{index + 1}: {mark}{attempt.revealed ? ', answer seen' : ''}</option>
    {/each}
  </select>
</label>
<HostedExercise {id} revision={attempts[chosen]?.revision}>
  {#snippet show(view)}
    {#key chosen}<Replay {view} attempt={attempts[chosen]} />{/key}
  {/snippet}
</HostedExercise>
