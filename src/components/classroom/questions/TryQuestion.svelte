<script lang="ts">
  import { oneAttemptStakes } from '$lib/classroom/questions/attempts.ts';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
  import { memoryStore } from '$lib/store.ts';
  import Button from '../../controls/Button.svelte';
  import AskQuestion from './AskQuestion.svelte';

  let { question }: { question: OwnQuestion } = $props();
  let trials = $state(0);

  const trialStore = (): ProgressStore => ({
    ...openProgressStore(memoryStore(), 'trial', 0),
    stakes: (_id, _isCode, record, attempt) => oneAttemptStakes(record, attempt),
  });
</script>

<section class="own-questions" aria-label="Preview">
  <header>
    <h2>Try it as a student</h2>
    <Button label="Start again" icon="restart" look="quiet" onclick={() => trials++} />
  </header>
  {#key `${trials} ${question.kind} ${question.on?.exercise}`}
    <AskQuestion {question} store={trialStore()} />
  {/key}
  {#if question.kind !== 'written'}
    <small>
      Every student gets this same input, so they can share answers or look them up in a sandbox.
      Each has one attempt.
    </small>
  {/if}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
