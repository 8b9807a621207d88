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
  import { isOwnId, type OwnQuestion } from '$lib/classroom/questions/question.ts';
  import { NO_DRAFT } from '$lib/classroom/setting/draft.ts';
  import { formOf, termsOf } from '$lib/classroom/setting/rules-form.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { canonicalText } from '$lib/progress/ordering.ts';
  import { count, list } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import Button from '../../controls/Button.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import Offer from '../../controls/Offer.svelte';
  import { exercisesOf } from '../assigned.ts';
  import AssignmentCard from '../AssignmentCard.svelte';
  import { now, ownZone } from '../own-clock.ts';
  import DraftQuestions from '../questions/DraftQuestions.svelte';
  import Checklist from '../student/Checklist.svelte';
  import { askedFor } from './asked-for.ts';
  import DueFields from './DueFields.svelte';
  import ExercisePicker from './ExercisePicker.svelte';
  import { KeptDraft } from './kept-draft.svelte.ts';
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
  let questions: readonly OwnQuestion[] = $state.raw([]);
  let search = '';
  let title = $state('');
  let note = $state('');
  let form = $state(formOf({ due: '' }, ownZone()));
  let made: Assignment | undefined = $state.raw();
  let remembered: Assignment[] = $state.raw([]);
  let asked = $state(false);
  let titleField: HTMLElement | undefined = $state();

  const exercises = $derived.by(() => {
    const ticked = [...placeExercises(outline).keys()].filter((id) => chosen.includes(id));
    const ids = [...ticked, ...questions.map(({ id }) => id)];
    return exercisesOf({ exercises: ids, questions }, outline);
  });
  const minutes = $derived(
    [...new Set(exercises.map(({ lesson }) => lesson))].reduce(
      (sum, lesson) => sum + (lesson.minutes ?? 0),
      0,
    ),
  );
  const usualTitle = $derived(
    list([...new Set(exercises.flatMap(({ chapter }) => (chapter.id ? chapter.title : [])))]) ||
      'Homework',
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
    ...(questions.length > 0 && { questions }),
  });
  // Compared as typed: an assignment keeps the revisions, the order and the zone rules of its day.
  const typed = $derived(canonicalText(draft));
  let madeFrom = $state('');
  const isCurrent = $derived(made && madeFrom === typed);

  const kept = new KeptDraft({
    read: () => ({ search, chosen, questions, title, note, form: $state.snapshot(form) }),
    show(shown) {
      ({ search, chosen, questions, title, note } = shown);
      form = shown.form ?? formOf({ due: '' }, ownZone());
    },
    asked: () => ({
      ...NO_DRAFT,
      search: location.search,
      ...askedFor(location.search, [...placeExercises(outline).values()]),
    }),
    isMade: () => Boolean(isCurrent),
  });

  onMount(() => (remembered = rememberedAssignments()));

  const mayDropQuestions = (): boolean =>
    questions.length === 0 ||
    Boolean(isCurrent) ||
    confirm(
      'The homework that you are making has questions of your own, and no link yet. Give it up?',
    );

  function make(event: SubmitEvent): void {
    event.preventDefault();
    asked = true;
    if (problem || isCurrent) return;
    made = {
      id: assignmentId(now().date.slice(0, 10), freshId()),
      ...draft,
      ...revisionsOf(exercises),
    };
    madeFrom = typed;
    rememberAssignment(made);
    kept.end();
    remembered = rememberedAssignments();
  }

  function load(assignment: Assignment, asCopy: boolean): void {
    if (!mayDropQuestions()) return;
    ({ title, note, questions = [] } = assignment);
    chosen = assignment.exercises.filter((id) => !isOwnId(id));
    form = formOf(assignment, ownZone());
    made = asCopy ? undefined : assignment;
    madeFrom = typed;
    kept.end();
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
    <Offer
      text={kept.isResumed ? 'This is the homework that you began earlier.' : undefined}
      action={{ label: 'Start afresh', run: () => mayDropQuestions() && kept.startAfresh() }}
    />
    <h2>1. Tick the work</h2>
    <ExercisePicker {outline} bind:chosen />
    <DraftQuestions bind:questions onleave={() => kept.save()} />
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
        translate="no"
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
          Preview: {count(exercises.length, 'exercise')}{minutes > 0
            ? `, in lessons of about ${minutes} minutes in all`
            : ''}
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
