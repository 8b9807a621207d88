<script lang="ts">
  import type { MarkedExercise } from '$lib/classroom/mark-exercise.ts';
  import { isAttempted } from '$lib/progress/record.ts';
  import { percent } from '$lib/words.ts';
  import HostedExercise from '../HostedExercise.svelte';
  import Replay from './Replay.svelte';

  let { id, marked }: { id: string; marked: MarkedExercise } = $props();
  const attempts = $derived(marked.attempts.filter(isAttempted));
  let chosen = $derived(attempts.findIndex(({ score }) => score === marked.summary.best));
</script>

<label class="inline-field">
  Attempt
  <select bind:value={chosen}>
    {#each attempts as { score, revealed }, index (index)}
      <option value={index}>{index + 1}: {percent(score)}{revealed ? ', answer seen' : ''}</option>
    {/each}
  </select>
</label>
<HostedExercise {id}>
  {#snippet show(view)}
    {#key chosen}<Replay {view} attempt={attempts[chosen]} />{/key}
  {/snippet}
</HostedExercise>
