<script lang="ts">
  import { onMount } from 'svelte';
  import type { Learner } from '$lib/classroom/model.ts';
  import { nameLearners } from '$lib/classroom/student/known-names.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { describeAdded } from '$lib/progress/added.ts';
  import { readProgressFile, type ProgressFile } from '$lib/progress/file.ts';
  import { resetExercise } from '$lib/progress/merge.ts';
  import { hasWork } from '$lib/progress/record.ts';
  import { count } from '$lib/words.ts';
  import { download, readTextFile } from '../browser/files.ts';
  import { isPersistent } from '../browser/persistence.ts';
  import { browserStore } from '../browser/storage.ts';
  import Checklist from '../classroom/student/Checklist.svelte';
  import KnownLearners from '../classroom/student/KnownLearners.svelte';
  import { activeLearner, knownLearners, workAs } from '../classroom/student/learners.ts';
  import Button from '../controls/Button.svelte';
  import FileDrop from '../controls/FileDrop.svelte';
  import Live from '../controls/Live.svelte';
  import { announceProgress } from './changes.ts';
  import { progressStoreFor, watchProgress } from './current-store.ts';
  import { asideKeys } from './storage-notices.ts';
  import { followSummaries } from './summaries.svelte.ts';
  import { loadProgressFile, saveProgressFile } from './transfer.ts';

  let { outline }: { outline: Outline } = $props();
  const exercises = $derived([...placeExercises(outline).values()]);
  const summaryOf = followSummaries();
  let learner: Learner | undefined = $state.raw();
  let arrived: readonly Learner[] = $state.raw([]);
  const others = $derived(
    nameLearners(arrived.length > 0 ? knownLearners() : []).filter(
      ({ learner: { id } }) => id !== learner?.id && arrived.some((each) => each.id === id),
    ),
  );
  const isKept = (id: string): boolean => Boolean(learner && progressStoreFor(id).keepsAttempts);
  let persistent = $state(false);
  onMount(async () => (persistent = await isPersistent()));
  let aside: string[] = $state.raw([]);
  let outcome: { text: string; tone: 'right' | 'wrong' } | undefined = $state.raw();
  onMount(() =>
    watchProgress(() => {
      for (const { id } of exercises) progressStoreFor(id).read(id);
      learner = activeLearner();
      aside = asideKeys();
    }),
  );

  async function load([file]: File[]): Promise<void> {
    let progress: ProgressFile;
    try {
      progress = readProgressFile(await readTextFile(file));
    } catch (error) {
      outcome = { tone: 'wrong', text: `${explain(error)} Nothing here has changed.` };
      return;
    }
    const added = await loadProgressFile(progress);
    arrived = added.learners;
    outcome = { tone: 'right', text: describeAdded(added) };
  }

  function reset(ids: readonly string[], what: string): void {
    if (!confirm(`Erase your answers and scores for ${what}? This cannot be undone.`)) return;
    const started = ids.filter((id) => hasWork(progressStoreFor(id).read(id)));
    for (const id of started) resetExercise(progressStoreFor(id), id, Date.now());
    announceProgress();
  }

  function saveAside(): void {
    const texts = Object.fromEntries(aside.map((key) => [key, browserStore.get(key)]));
    download('solvable-kept-aside.json', JSON.stringify(texts, null, 2), 'application/json');
  }
</script>

<Live>
  <div class="row">
    <Button label="Save to a file" icon="save" onclick={saveProgressFile} />
    <Button
      label="Reset everything"
      icon="restart"
      onclick={() =>
        reset(
          exercises.map(({ id }) => id),
          'every exercise',
        )}
    />
  </div>
  <FileDrop
    label="Load a progress file"
    accept=".json,application/json"
    onfiles={load}
    message={outcome?.text}
    tone={outcome?.tone}
  >
    It is added to what is here, and never lowers a score.
  </FileDrop>
  <KnownLearners named={others} withTitles onpick={workAs} />
  <details>
    <summary>Safari erases your work after seven days away, so save a file</summary>
    <p>
      If you use Safari for seven days without coming here, it erases all that this site has stored.
      The same can happen in any browser on an iPhone or iPad. To stop that, add the course to your
      Home Screen, open it from there, and load your file.
    </p>
    <p>
      {persistent
        ? 'This browser has agreed not to erase your work when the device runs out of room.'
        : 'Any browser may also erase your work when the device runs out of room.'}
      Clearing your browsing data, or closing a private window, always erases it.
    </p>
    <p>
      The file holds your practice, the homework of everyone who has used this browser, your
      notebooks, sandboxes, games and code, and any assignments that you have set.
    </p>
  </details>
  {#if learner}
    <p>
      For the exercises in “{learner.assignment.title}”, this shows the homework of {learner.name}.
      {isKept(learner.assignment.exercises[0])
        ? 'Those cannot be reset, because your earlier attempts decide what counts.'
        : ''}
    </p>
  {/if}
  {#if aside.length > 0}
    <p>
      {count(aside.length, 'piece')} of saved work could not be read, being damaged or from a newer Solvable.
      Nothing was erased. <Button label="Save what was kept aside" onclick={saveAside} />
    </p>
  {/if}
  <Checklist {exercises} {summaryOf}>
    {#snippet action({ id, title })}
      {#if summaryOf(id).attempts + summaryOf(id).hints > 0 && !isKept(id)}
        <Button
          label="Reset {title}"
          icon="restart"
          iconOnly
          look="quiet"
          onclick={() => reset([id], `“${title}”`)}
        />
      {/if}
    {/snippet}
  </Checklist>
</Live>
