<script lang="ts">
  import { classInsights } from '$lib/classroom/insights.ts';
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
  const MISTAKES_SHOWN = 3;
</script>

<ol class="card-grid" aria-label="Exercises, hardest first">
  {#each classInsights(students) as { index, tried, arranged, first, best, mistakes } (index)}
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
