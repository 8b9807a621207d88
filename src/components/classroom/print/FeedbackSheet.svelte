<script lang="ts">
  import { describeExercise, describeMark, feedbackNotes } from '$lib/classroom/feedback.ts';
  import type { MarkedStudent } from '$lib/classroom/mark.ts';
  import type { PlacedExercise } from '$lib/outline.ts';

  let {
    title,
    exercises,
    student,
  }: { title: string; exercises: readonly PlacedExercise[]; student: MarkedStudent } = $props();
</script>

<section class="stack">
  <p class="eyebrow">{title}</p>
  <h2><bdi>{student.name}</bdi>: {describeMark(student.total)}</h2>
  {#each student.exercises as marked, index (index)}
    <div>
      <b>{exercises[index].title}</b>: {describeExercise(marked)}
      <ul>
        {#each feedbackNotes(marked) as note (note)}<li>{note}</li>{/each}
        {#if marked.summary.best < 1 && !marked.notMarked.best}<li>
            Read “{exercises[index].lesson.title}” again, and try another one.
          </li>{/if}
      </ul>
    </div>
  {/each}
</section>

<style>
  div {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  ul {
    margin: 0.2rem 0 0;
    color: var(--ink-soft);
  }
</style>
