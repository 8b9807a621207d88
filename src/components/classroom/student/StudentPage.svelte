<script lang="ts">
  import { onMount } from 'svelte';
  import { readAssignmentLink } from '$lib/classroom/assignment.ts';
  import type { Assignment, Learner } from '$lib/classroom/model.ts';
  import { writtenIn } from '$lib/classroom/questions/question.ts';
  import { describeLateness, pointsOutOf } from '$lib/classroom/rule-words.ts';
  import { nameLearners } from '$lib/classroom/student/known-names.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import { isStorageBlocked } from '../../browser/storage.ts';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import Offer from '../../controls/Offer.svelte';
  import ViewById from '../../embed/ViewById.svelte';
  import { isPlatformLearner, platformOrigin } from '../../progress/active-learner.ts';
  import { chooseStoresWith, watchProgress } from '../../progress/current-store.ts';
  import { followSummaries } from '../../progress/summaries.svelte.ts';
  import { exercisesOf } from '../assigned.ts';
  import AssignmentCard from '../AssignmentCard.svelte';
  import Checklist from './Checklist.svelte';
  import { followTotal } from './follow-total.svelte.ts';
  import HandInBox from './HandInBox.svelte';
  import KnownLearners from './KnownLearners.svelte';
  import {
    activeLearner,
    homeworkStoreFor,
    knownLearners,
    rename,
    startAs,
    workAs,
  } from './learners.ts';
  import NameForm from './NameForm.svelte';
  import WhoIsWorking from './WhoIsWorking.svelte';

  let { outline }: { outline: Outline } = $props();
  let linked: Assignment | undefined = $state.raw();
  let problem: string | undefined = $state();
  let active: Learner | undefined = $state.raw();
  let known: Learner[] = $state.raw([]);
  let ready = $state(false);
  let onPlatform = $state(false);
  let worksHere = $state(false);
  let renaming = $state(false);
  /** True if a typed name led to earlier work, which may be that of a classmate of that name. */
  let wasKnown = $state(false);
  const summaryOf = followSummaries();
  const totalOf = followTotal();
  const STARTED = '&started';

  const assignment = $derived(linked ?? active?.assignment);
  const learner = $derived(active?.assignment.id === assignment?.id ? active : undefined);
  const exercises = $derived(assignment ? exercisesOf(assignment, outline) : []);
  const summaries = $derived(exercises.map(({ id }) => summaryOf(id)));
  const total = $derived(learner && totalOf(learner));
  const named = $derived(nameLearners(known));
  const ownName = $derived(named.find((each) => each.learner.id === learner?.id)?.name);

  function followAddress(): void {
    if (!/^#a(=|$)/.test(location.hash)) return;
    try {
      linked = readAssignmentLink(location.href, placeExercises(outline).values());
      problem = undefined;
    } catch (error) {
      linked = undefined;
      problem = `${explain(error)} Ask your teacher to send it again.`;
    }
    // Whoever opens a link says who they are, or they would work on as the last student here.
    if (!onPlatform && !isCarryingOn()) workAs(undefined);
  }

  /** A history entry's state outlasts a reload and the Back button, but comes with no link. */
  function isCarryingOn(): boolean {
    const isMarked = location.hash.endsWith(STARTED) && history.state?.hasStarted === true;
    return isMarked && activeLearner()?.assignment.id === linked?.id;
  }

  /** Opening the address that is already on show loads nothing, so the link must differ from it. */
  function start(byName: boolean): void {
    wasKnown = byName;
    renaming = false;
    if (!location.hash.startsWith('#a=')) return;
    history.replaceState({ hasStarted: true }, '', location.hash.split('&')[0] + STARTED);
  }

  function startAsNamesake({ assignment, name }: Learner): void {
    wasKnown = false;
    startAs(assignment, name);
  }

  function changeStudent(): void {
    linked = assignment;
    workAs(undefined);
  }

  onMount(() => {
    onPlatform = platformOrigin() !== undefined;
    worksHere = !onPlatform && isStorageBlocked();
    followAddress();
    if (!onPlatform) chooseStoresWith(homeworkStoreFor);
    return watchProgress(() => {
      active = activeLearner();
      known = knownLearners().filter(({ id }) => !isPlatformLearner(id));
      ready = true;
    });
  });
</script>

<svelte:window onhashchange={followAddress} />

<div data-assignment-page style:min-height="70vh">
  {#if ready}
    <Live>
      <Message text={problem} tone="wrong" />
      {#if assignment}<AssignmentCard
          {assignment}
          hasCode={exercises.some(({ kind }) => kind === 'code')}
        />{/if}
      {#if learner && total}
        <p>
          Working as <b dir="auto" translate="no">{ownName ?? learner.name}</b>. You have finished
          {summaries.filter(({ finished }) => finished).length} of {exercises.length}, and your
          score is
          <b data-total>{percent(total.share)}</b>{learner.assignment.points
            ? `, which is ${pointsOutOf(total)}.`
            : '.'}
          {total.isPending ? 'Your teacher will mark what you wrote, and that may raise it.' : ''}
        </p>
        <Message text={describeLateness(learner.assignment, total)} tone="hint" />
        <Offer
          text={wasKnown
            ? 'Welcome back. This is the work that was begun here under your name.'
            : undefined}
          action={{
            label: 'I am another student with this name',
            run: () => startAsNamesake(learner),
          }}
        />
        {#if !onPlatform}
          <div class="row who">
            <button
              type="button"
              class="text-button"
              aria-expanded={renaming}
              onclick={() => (renaming = !renaming)}
            >
              Correct my name
            </button>
            <button type="button" class="text-button" onclick={changeStudent}>
              I am someone else
            </button>
            <a class="text-button" href={sitePath('/')} onclick={() => workAs(undefined)}>
              Leave the homework
            </a>
          </div>
          {#if renaming}
            <NameForm
              name={learner.name}
              action="Save my name"
              onname={(name) => (rename(learner, name), (renaming = false))}
            />
          {/if}
        {/if}
        <Checklist
          {exercises}
          {summaryOf}
          points={learner.assignment.points}
          items={total.items}
          here={worksHere}
        />
        {#if worksHere}
          <p>
            This browser keeps nothing, so the exercises are all here. Hand in before you close this
            page.
          </p>
          <div class="prose">
            {#each exercises.filter(({ question }) => !question) as { id, explanation } (id)}
              <p class="explanation-link">
                <a href={sitePath(explanation.path)} target="_blank">
                  Explained in “{explanation.title}” (opens a new tab)
                </a>
              </p>
              <ViewById {id} />
            {/each}
          </div>
        {/if}
        {#if learner.assignment.questions}
          {#await import('../questions/StudentQuestions.svelte') then { default: StudentQuestions }}
            <StudentQuestions {learner} />
          {/await}
        {/if}
        {#if onPlatform && writtenIn(learner.assignment).length > 0}
          <Message
            tone="hint"
            text="Your score goes to your learning platform after each answer, but what you write does not. Your teacher can read and mark it only if you hand it in below."
          />
          {#key learner.id}<HandInBox {learner} {total} />{/key}
        {:else if onPlatform}
          <p>
            Your score goes to your learning platform after each answer. There is nothing to hand
            in.
          </p>
        {:else}
          {#key learner.id}<HandInBox {learner} {total} />{/key}
        {/if}
      {:else if !onPlatform}
        {#if assignment}
          <WhoIsWorking {assignment} {known} onstart={start} />
          <Checklist {exercises} points={assignment.points} />
        {:else}
          <p>
            Open the link from your teacher to start your homework, or <a href={sitePath('/')}>
              explore the course
            </a>.
          </p>
          <KnownLearners {named} withTitles onpick={workAs} />
        {/if}
      {/if}
    </Live>
  {/if}
</div>

<style>
  .who {
    gap: 0 1.1rem;
    margin-top: -0.7rem;
    font-size: 0.9rem;
  }
  .who > * {
    padding-block: 0.55rem;
  }
</style>
