<script lang="ts">
  import { onMount } from 'svelte';
  import type { Learner } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { readProgressFile, writeProgressFile } from '$lib/progress/file.ts';
  import { mergeInto, recordsOf, resetExercise } from '$lib/progress/merge.ts';
  import { hasWork } from '$lib/progress/record.ts';
  import { count } from '$lib/words.ts';
  import { download, readTextFile } from '../browser/files.ts';
  import { browserStore } from '../browser/storage.ts';
  import Checklist from '../classroom/student/Checklist.svelte';
  import {
    activeLearner,
    adoptHomework,
    progressStoreOf,
    homeworkStoreFor,
  } from '../classroom/student/learners.ts';
  import Button from '../controls/Button.svelte';
  import FileDrop from '../controls/FileDrop.svelte';
  import Live from '../controls/Live.svelte';
  import { announceProgress } from './changes.ts';
  import {
    progressStoreFor,
    practiceStore,
    chooseStoresWith,
    watchProgress,
  } from './current-store.ts';
  import { asideKeys } from './notice.ts';
  import { followSummaries } from './summaries.svelte.ts';

  let { outline }: { outline: Outline } = $props();
  const exercises = $derived([...placeExercises(outline).values()]);
  const summaryOf = followSummaries();
  let learner: Learner | undefined = $state.raw();
  let aside: string[] = $state.raw([]);
  let outcome: { text: string; tone: 'right' | 'wrong' } | undefined = $state.raw();
  onMount(() =>
    watchProgress(() => {
      for (const { id } of exercises) progressStoreFor(id).read(id);
      learner = activeLearner();
      aside = asideKeys();
    }),
  );

  function save(): void {
    const homework = learner && { learner, records: recordsOf(progressStoreOf(learner)) };
    const text = writeProgressFile({ records: recordsOf(practiceStore), homework });
    download('solvable-progress.json', text, 'application/json');
  }

  async function load([file]: File[]): Promise<void> {
    try {
      const { records, homework } = readProgressFile(await readTextFile(file));
      mergeInto(practiceStore, records);
      if (homework) adoptHomework(homework.learner, homework.records);
      chooseStoresWith(homeworkStoreFor);
      const loaded = Object.keys({ ...records, ...homework?.records }).length;
      outcome = {
        tone: 'right',
        text: `Added your work on ${count(loaded, 'exercise')}. No score went down.`,
      };
    } catch (error) {
      outcome = { tone: 'wrong', text: `${explain(error)} Nothing here has changed.` };
    }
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
    <Button label="Save to a file" icon="save" onclick={save} />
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
  {#if learner}
    <p>
      For the exercises in “{learner.assignment.title}”, this shows the homework of {learner.name}.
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
      {#if summaryOf(id).attempts + summaryOf(id).hints > 0}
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
