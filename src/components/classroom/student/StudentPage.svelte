<script lang="ts">
  import { onMount } from 'svelte';
  import { readAssignmentLink } from '$lib/classroom/assignment.ts';
  import type { Assignment, Learner } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { meanScore } from '$lib/progress/record.ts';
  import { percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import { isStorageBlocked } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import ViewById from '../../embed/ViewById.svelte';
  import { platformOrigin } from '../../progress/active-learner.ts';
  import { chooseStoresWith, watchProgress } from '../../progress/current-store.ts';
  import { followSummaries } from '../../progress/summaries.svelte.ts';
  import { exercisesOf } from '../assigned.ts';
  import AssignmentCard from '../AssignmentCard.svelte';
  import Checklist from './Checklist.svelte';
  import HandInBox from './HandInBox.svelte';
  import {
    activeLearner,
    homeworkStoreFor,
    knownLearners,
    rename,
    startAs,
    workAs,
  } from './learners.ts';
  import NameForm from './NameForm.svelte';

  let { outline }: { outline: Outline } = $props();
  let linked: Assignment | undefined = $state.raw();
  let problem: string | undefined = $state();
  let active: Learner | undefined = $state.raw();
  let known: Learner[] = $state.raw([]);
  let ready = $state(false);
  let onPlatform = $state(false);
  let worksHere = $state(false);
  let renaming = $state(false);
  const summaryOf = followSummaries();

  const assignment = $derived(linked ?? active?.assignment);
  const learner = $derived(active?.assignment.id === assignment?.id ? active : undefined);
  const exercises = $derived(assignment ? exercisesOf(assignment, outline) : []);
  const summaries = $derived(exercises.map(({ id }) => summaryOf(id)));
  const others = $derived(known.filter((each) => !linked || each.assignment.id === linked.id));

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
    if (!onPlatform && !wasReloaded()) workAs(undefined);
  }

  function wasReloaded(): boolean {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return visit?.type !== 'navigate' && activeLearner()?.assignment.id === linked?.id;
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
      known = knownLearners();
      ready = true;
    });
  });
</script>

<svelte:window onhashchange={followAddress} />

<div data-assignment-page style:min-height="70vh">
  {#if ready}
    <Live>
      <Message text={problem} tone="wrong" />
      {#if assignment}<AssignmentCard {assignment} />{/if}
      {#if learner}
        <p>
          Working as <b dir="auto">{learner.name}</b>. You have finished
          {summaries.filter(({ finished }) => finished).length} of {exercises.length}, and your
          score is
          <b data-total>{percent(meanScore(summaries))}</b>.
        </p>
        {#if !onPlatform}
          <div class="row">
            <Button
              label="Correct my name"
              aria-expanded={renaming}
              onclick={() => (renaming = !renaming)}
            />
            <Button label="I am someone else" onclick={changeStudent} />
            <a class="button" href={sitePath('/')} onclick={() => workAs(undefined)}>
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
        <Checklist {exercises} {summaryOf} here={worksHere} />
        {#if worksHere}
          <p>
            This browser keeps nothing, so the exercises are all here. Hand in before you close this
            page.
          </p>
          <div class="prose">
            {#each exercises as { id, explanation } (id)}
              <p class="explanation-link">
                <a href={sitePath(explanation.path)} target="_blank">
                  Explained in “{explanation.title}” (opens a new tab)
                </a>
              </p>
              <ViewById {id} />
            {/each}
          </div>
        {/if}
        {#if onPlatform}
          <p>
            Your score goes to your learning platform after each answer. There is nothing to hand
            in.
          </p>
        {:else}
          <HandInBox {learner} />
        {/if}
      {:else if !onPlatform}
        {#if assignment}
          <NameForm action="Start" onname={(name) => startAs(assignment, name)} />
          <small>
            Your questions are made from your name, so they differ from your neighbour’s.
          </small>
        {:else}
          <p>
            Open the link from your teacher to start your homework, or <a href={sitePath('/')}>
              explore the course
            </a>.
          </p>
        {/if}
        {#if others.length > 0}
          <div class="row">
            {#each others as other (other.id)}
              <Button
                label="Continue as {other.name}{linked ? '' : `: ${other.assignment.title}`}"
                onclick={() => workAs(other)}
              />
            {/each}
          </div>
        {/if}
        {#if assignment}<Checklist {exercises} />{/if}
      {/if}
    </Live>
  {/if}
</div>
