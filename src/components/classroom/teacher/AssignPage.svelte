<script lang="ts">
  import { onMount } from 'svelte';
  import {
    assignmentCode,
    assignmentId,
    assignmentName,
    describeDay,
  } from '$lib/classroom/assignment-name.ts';
  import { assignmentPath } from '$lib/classroom/assignment.ts';
  import { MAX_NOTE, MAX_TITLE, revisionsOf, type Assignment } from '$lib/classroom/model.ts';
  import { formOf, termsOf } from '$lib/classroom/setting/rules-form.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { canonicalText } from '$lib/progress/ordering.ts';
  import { count, list } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import Button from '../../controls/Button.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import AssignmentCard from '../AssignmentCard.svelte';
  import { now, ownZone } from '../own-clock.ts';
  import Checklist from '../student/Checklist.svelte';
  import DueFields from './DueFields.svelte';
  import ExercisePicker from './ExercisePicker.svelte';
  import { freshId } from '../student/learners.ts';
  import {
    forgetAssignment,
    rememberAssignment,
    rememberedAssignments,
  } from './remembered-assignments.ts';
  import RulesFields from './RulesFields.svelte';
  import ShareAssignment from './ShareAssignment.svelte';

  let { outline }: { outline: Outline } = $props();
  let chosen: readonly string[] = $state.raw([]);
  let title = $state('');
  let note = $state('');
  let form = $state(formOf({ due: '' }, ownZone()));
  let made: Assignment | undefined = $state.raw();
  let remembered: Assignment[] = $state.raw([]);
  let asked = $state(false);
  let titleField: HTMLElement | undefined = $state();

  const exercises = $derived(
    [...placeExercises(outline).values()].filter(({ id }) => chosen.includes(id)),
  );
  const minutes = $derived(
    [...new Set(exercises.map(({ lesson }) => lesson))].reduce(
      (sum, lesson) => sum + (lesson.minutes ?? 0),
      0,
    ),
  );
  const usualTitle = $derived(
    list([...new Set(exercises.map(({ chapter }) => chapter.title))]) || 'Homework',
  );
  const terms = $derived(termsOf(form, exercises));
  const hasCode = $derived(exercises.some(({ kind }) => kind === 'code'));
  const problem = $derived.by(() => {
    if (exercises.length === 0) return 'Tick at least one exercise first.';
    const hasPoints = Object.values(terms.points ?? [1]).some((points) => points > 0);
    return hasPoints ? undefined : 'Give points to at least one exercise.';
  });
  const draft = $derived({
    title: title.trim() || usualTitle,
    note: note.trim(),
    ...terms,
    exercises: exercises.map(({ id }) => id),
  });
  // An assignment keeps the revisions and the order of its day, so neither counts as a change.
  const typedOf = ({ id, revisions, exercises, ...typed }: Partial<Assignment>): string =>
    canonicalText([typed, [...(exercises ?? [])].sort()]);
  const isCurrent = $derived(made && typedOf(made) === typedOf(draft));

  onMount(() => {
    remembered = rememberedAssignments();
    const chapter = new URLSearchParams(location.search).get('chapter');
    chosen = [...placeExercises(outline).values()]
      .filter((each) => each.chapter.id === chapter)
      .map(({ id }) => id);
  });

  function make(event: SubmitEvent): void {
    event.preventDefault();
    asked = true;
    if (problem || isCurrent) return;
    made = {
      id: assignmentId(now().date.slice(0, 10), freshId()),
      ...draft,
      ...revisionsOf(exercises),
    };
    rememberAssignment(made);
    remembered = rememberedAssignments();
  }

  function load(assignment: Assignment, asCopy: boolean): void {
    ({ title, note, exercises: chosen } = assignment);
    form = formOf(assignment, ownZone());
    made = asCopy ? undefined : assignment;
    if (asCopy) titleField?.focus();
  }

  function forget(assignment: Assignment): void {
    if (
      !confirm(
        `Forget “${assignmentName(assignment, remembered)}”? You will need its link to mark it.`,
      )
    )
      return;
    forgetAssignment(assignment);
    remembered = rememberedAssignments();
  }
</script>

<Live>
  <form class="stack" onsubmit={make}>
    <h2>1. Tick the work</h2>
    <ExercisePicker {outline} bind:chosen />
    <h2>2. Say what it is</h2>
    <label class="field">
      Title <input
        type="text"
        maxlength={MAX_TITLE}
        placeholder={usualTitle}
        dir="auto"
        bind:value={title}
        bind:this={titleField}
      />
    </label>
    <label class="field">
      Note for your students (optional) <textarea
        class="words"
        rows="2"
        maxlength={MAX_NOTE}
        dir="auto"
        bind:value={note}></textarea>
    </label>
    <DueFields bind:form />
    <RulesFields bind:form {terms} items={exercises} />
    <h2>3. Get the link</h2>
    {#if exercises.length > 0}
      <details>
        <summary>
          Preview: {count(exercises.length, 'exercise')}, in lessons of about {minutes} minutes in all
        </summary>
        <div class="card stack">
          <AssignmentCard assignment={draft} {hasCode} /><Checklist
            {exercises}
            points={terms.points}
          />
        </div>
      </details>
    {/if}
    <div><Button type="submit" label="Make the link" icon="link" look="primary" /></div>
    <Message text={asked ? problem : undefined} tone="wrong" />
  </form>
  {#if made && isCurrent}<ShareAssignment assignment={made} />{/if}
  {#if remembered.length > 0}
    <h2>Your assignments</h2>
    <small>
      They are kept in this browser. A changed copy is a new assignment, with a new link.
    </small>
    {#each remembered as assignment (assignment.id)}
      <div class="card stack" role="group" aria-label={assignmentName(assignment, remembered)}>
        <p>
          <b dir="auto">{assignment.title}</b>
          <small>
            {[
              count(assignment.exercises.length, 'exercise'),
              describeDay(assignment),
              `code ${assignmentCode(assignment)}`,
            ]
              .filter(Boolean)
              .join(', ')}
          </small>
        </p>
        <div class="row">
          <Button label="Show the link" onclick={() => load(assignment, false)} />
          <Button label="Copy and change" onclick={() => load(assignment, true)} />
          <a class="button" href={sitePath(assignmentPath(assignment, '/teach/mark/'))}>Mark</a>
          <Button label="Forget" look="quiet" onclick={() => forget(assignment)} />
        </div>
      </div>
    {/each}
  {/if}
</Live>
