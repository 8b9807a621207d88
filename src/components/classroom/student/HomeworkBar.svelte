<script lang="ts">
  import { onMount } from 'svelte';
  import type { Learner } from '$lib/classroom/model.ts';
  import type { Outline } from '$lib/outline.ts';
  import { percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import { watchProgress } from '../../progress/current-store.ts';
  import { followSummaries } from '../../progress/summaries.svelte.ts';
  import { exercisesOf } from '../assigned.ts';
  import Checklist from './Checklist.svelte';
  import { followTotal } from './follow-total.svelte.ts';
  import { activeLearner } from './learners.ts';

  let { outline }: { outline: Outline } = $props();
  let learner: Learner | undefined = $state.raw();
  let open = $state(false);
  onMount(() => watchProgress(() => (learner = activeLearner())));
  const summaryOf = followSummaries();
  const totalOf = followTotal();
  const total = $derived(learner && totalOf(learner));
  const exercises = $derived(learner ? exercisesOf(learner.assignment, outline) : []);
  const left = $derived(exercises.filter(({ id }) => !summaryOf(id).finished));
  $effect(() => {
    document.documentElement.classList.toggle('with-homework-bar', learner !== undefined);
  });
</script>

<svelte:window onhashchange={() => (open = false)} />

{#if learner && total}
  <aside class="homework-bar no-print" aria-label="Homework">
    <details bind:open>
      <summary data-name={learner.name}>
        <b>{exercises.length - left.length}/{exercises.length}</b>
        · <b data-score>{percent(total.share)}</b>{total.daysLate > 0 ? ' · late' : ''} ·
        {learner.name} · {learner.assignment.title}
      </summary>
      <div class="stack">
        <Checklist {exercises} {summaryOf} points={learner.assignment.points} items={total.items} />
        <a href={sitePath('/assignment/')}>Hand in, change student or leave the homework</a>
      </div>
    </details>
    <a
      class="button primary"
      href={sitePath(left[0] ? `${left[0].lesson.path}#${left[0].id}` : '/assignment/')}
    >
      {left[0] ? 'Next exercise' : 'Hand in'}
    </a>
  </aside>
{/if}
