<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassRow } from '$lib/classroom/book/marked-class.ts';
  import { STATE_WORDS } from '$lib/classroom/book/row-words.ts';
  import {
    describeItem,
    describeTotal,
    feedbackNotes,
    PRACTICE_WORDS,
  } from '$lib/classroom/feedback.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import type { AssignedItem } from '../assigned.ts';
  import PracticeLink from '../follow-up/PracticeLink.svelte';

  interface Props {
    assignment: Assignment;
    exercises: readonly AssignedItem[];
    row: ClassRow;
    /** The address of this student's practice. */
    practice: string | undefined;
    /** Goes under the heading. */
    children?: Snippet;
  }

  let { assignment, exercises, row, practice, children }: Props = $props();
  const { name, state, student, total, notes } = $derived(row);
</script>

<section class="stack">
  <p class="eyebrow">{assignment.title}</p>
  <h2>
    <bdi translate="no">{name}</bdi>: {total ? describeTotal(assignment, row) : STATE_WORDS[state]}
  </h2>
  {@render children?.()}
  {#if notes.comment}<p class="comment" dir="auto">{notes.comment}</p>{/if}
  {#each student?.exercises ?? [] as marked, index (index)}
    {const { id, title, lesson, question } = $derived(exercises[index])}
    <div>
      <b>{title}</b>: {describeItem(assignment, row, index)}
      {#if notes.comments[id]}<p class="comment" dir="auto">{notes.comments[id]}</p>{/if}
      <ul>
        {#each feedbackNotes(marked) as note (note)}<li>{note}</li>{/each}
        {#if marked.summary.best < 1 && !marked.notMarked.best && !question}<li>
            {marked.summary.attempts > 0
              ? `Read “${lesson.title}” again, and try another one.`
              : `It is in the lesson “${lesson.title}”.`}
          </li>{/if}
      </ul>
    </div>
  {/each}
  {#if practice}
    <div><PracticeLink link={practice} square={3}>{PRACTICE_WORDS}</PracticeLink></div>
  {/if}
</section>

<style>
  div {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .comment {
    margin: 0.2rem 0;
    padding-left: 0.7rem;
    border-left: 3px solid var(--accent);
    white-space: pre-wrap;
  }
  ul {
    margin: 0.2rem 0 0;
    color: var(--ink-soft);
  }
</style>
