<script lang="ts">
  import { classInsights, type Insight } from '$lib/classroom/insights.ts';
  import type { MarkedStudent } from '$lib/classroom/mark.ts';
  import { isOwnId } from '$lib/classroom/questions/question.ts';
  import type { PlacedExercise } from '$lib/outline.ts';
  import { count, percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import ScoreBar from '../book/ScoreBar.svelte';

  let {
    exercises,
    students,
  }: { exercises: readonly PlacedExercise[]; students: readonly MarkedStudent[] } = $props();
  const [MISTAKES_SHOWN, HARDEST_SHOWN] = [3, 3];
  const insights = $derived(classInsights(students));
  const others = $derived(insights.slice(HARDEST_SHOWN));
</script>

{#snippet cards(those: readonly Insight[], label: string)}
  <ol class="card-grid" aria-label={label}>
    {#each those as { index, tried, arranged, first, best, mistakes } (index)}
      {const { id, title, lesson, explanation } = $derived(exercises[index])}
      <li class="card">
        <a href={sitePath(isOwnId(id) ? explanation.path : `${lesson.path}#${id}`)} target="_blank">
          {title}
        </a>
        <ScoreBar {first} {best} />
        <small>
          {tried === 0
            ? 'Nobody tried it.'
            : `${percent(first)} at the first attempt, ${percent(best)} at best. ${tried} of ${students.length} tried it.`}
          {arranged > 0 ? `${arranged} passed by arranging the lines.` : ''}
        </small>
        <ul>
          {#each mistakes.slice(0, MISTAKES_SHOWN) as [kind, made] (kind)}<li>
              {kind}: {count(made, 'student')}
            </li>{/each}
        </ul>
      </li>
    {/each}
  </ol>
{/snippet}

{@render cards(insights.slice(0, HARDEST_SHOWN), 'Exercises, hardest first')}
{#if others.length > 0}
  <details class="folded">
    <summary>{count(others.length, 'more exercise')}</summary>
    {@render cards(others, 'The other exercises')}
  </details>
{/if}

<style>
  a {
    font-weight: 700;
  }
  ul {
    margin: 0.3rem 0 0;
    padding-left: 1.1rem;
    font-size: 0.9rem;
    list-style: disc;
  }
</style>
