<script lang="ts">
  import { onMount } from 'svelte';
  import type { Learner } from '$lib/classroom/model.ts';
  import { progressStoreOf } from '../student/learners.ts';
  import AskQuestion from './AskQuestion.svelte';

  let { learner }: { learner: Learner } = $props();
  const PATIENCE_MILLISECONDS = 3000;
  let section: HTMLElement;

  // A link from a lesson names a question that is not on the page until its board has arrived.
  onMount(() => {
    const wanted = location.hash.slice(1);
    if (!learner.assignment.questions?.some(({ id }) => id === wanted)) return;
    const observer = new ResizeObserver(() => document.getElementById(wanted)?.scrollIntoView());
    const stop = (): void => observer.disconnect();
    observer.observe(section);
    for (const type of ['pointerdown', 'keydown', 'wheel'])
      addEventListener(type, stop, { once: true });
    setTimeout(stop, PATIENCE_MILLISECONDS);
    return stop;
  });
</script>

<section class="own-questions" aria-label="Your teacher’s questions" bind:this={section}>
  {#key `${learner.id} ${learner.seedName}`}
    {#each learner.assignment.questions ?? [] as question (question.id)}
      <AskQuestion {question} store={progressStoreOf(learner)} />
    {/each}
  {/key}
</section>
