<script lang="ts">
  import type { Summary } from '$lib/classroom/book/summary.ts';
  import { topicResults } from '$lib/classroom/book/term.ts';
  import { questionIn } from '$lib/classroom/questions/question.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { count, percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import ScoreBar from './ScoreBar.svelte';

  let { summaries, outline }: { summaries: readonly Summary[]; outline: Outline } = $props();
  const TOPICS_SHOWN = 6;
  const placed = $derived(placeExercises(outline));
  const topics = $derived(
    topicResults(summaries, ({ assignment }, id) => {
      const question = assignment && questionIn(assignment, id);
      return placed.get(question?.on?.exercise ?? id)?.topics ?? [];
    }).slice(0, TOPICS_SHOWN),
  );
</script>

{#if topics.length > 0}
  <h2>Topics that the class finds hard</h2>
  <ol class="card-grid" aria-label="Topics, hardest first">
    {#each topics as { id, name, first, best, exercises } (id)}
      <li class="card">
        <a href="{sitePath('/topics/')}#{id}">{name}</a>
        <ScoreBar {first} {best} />
        <small>
          {`${percent(first)} at the first attempt, ${percent(best)} at best, over ${count(exercises, 'exercise')}.`}
        </small>
      </li>
    {/each}
  </ol>
{/if}

<style>
  a {
    font-weight: 700;
  }
</style>
