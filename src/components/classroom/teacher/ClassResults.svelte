<script lang="ts">
  import { strToU8, zipSync } from 'fflate';
  import { tick } from 'svelte';
  import * as v from 'valibot';
  import { compareWithClass, readClassList } from '$lib/classroom/class-list.ts';
  import { marksCsv } from '$lib/classroom/csv.ts';
  import { feedbackText } from '$lib/classroom/feedback.ts';
  import type { MarkedStudent } from '$lib/classroom/mark.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import type { PlacedExercise } from '$lib/outline.ts';
  import { list } from '$lib/words.ts';
  import { download } from '../../browser/files.ts';
  import { recall, remember } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import { fileStem } from '../assigned.ts';
  import AttemptViewer from './AttemptViewer.svelte';
  import ClassInsights from './ClassInsights.svelte';
  import FeedbackSheet from '../print/FeedbackSheet.svelte';
  import MarksTable from './MarksTable.svelte';

  interface Props {
    assignment: Assignment;
    exercises: readonly PlacedExercise[];
    students: readonly MarkedStudent[];
  }

  let { assignment, exercises, students }: Props = $props();
  let classList = $state(recall('class-list', v.string()) ?? '');
  let opened: { student: MarkedStudent; index?: number } | undefined = $state.raw();
  let toPrint: readonly MarkedStudent[] = $state.raw([]);

  const { listed, listProblem } = $derived.by(() => {
    try {
      return { listed: readClassList(classList) };
    } catch (error) {
      return { listed: [], listProblem: explain(error) };
    }
  });
  const { missing, unlisted } = $derived(
    compareWithClass(
      listed,
      students.map(({ name }) => name),
    ),
  );
  const attendance = $derived(
    (missing.length > 0 ? `Missing: ${list(missing)}.` : 'Everyone has handed in.') +
      (unlisted.length > 0 ? ` Not on your list: ${list(unlisted)}.` : ''),
  );
  const stem = $derived(fileStem(assignment.title));
  const textFor = (student: MarkedStudent): string =>
    feedbackText(
      assignment.title,
      student,
      exercises.map(({ title }) => title),
    );

  function saveFeedback(): void {
    const files = students.map((student, index) => [
      `${index + 1}-${fileStem(student.name)}.txt`,
      strToU8(`\uFEFF${textFor(student)}`),
    ]);
    download(`${stem}-feedback.zip`, zipSync(Object.fromEntries(files)), 'application/zip');
  }

  async function printSheets(chosen: readonly MarkedStudent[]): Promise<void> {
    toPrint = chosen;
    await tick();
    print();
  }
</script>

<svelte:window onafterprint={() => (toPrint = [])} />

<div class={{ 'no-print': toPrint.length > 0 }}>
  <Live wide>
    <h2>Marks</h2>
    <div class="row no-print">
      <Button
        label="Export CSV"
        icon="save"
        look="primary"
        onclick={() =>
          download(`${stem}-marks.csv`, marksCsv(assignment, students, missing), 'text/csv')}
      />
      <Button label="Print all feedback" onclick={() => printSheets(students)} />
      <Button label="Save all feedback" onclick={saveFeedback} />
      <small>Pick a score to replay it, or a name for that student’s feedback.</small>
    </div>
    <MarksTable {exercises} {students} onopen={(student, index) => (opened = { student, index })} />
    <h2>What the class found hard</h2>
    <ClassInsights {exercises} {students} />
    <h2>Who is missing?</h2>
    <label class="field">
      Paste your class list, one name a line
      <textarea
        class="words"
        rows="3"
        bind:value={classList}
        onchange={() => remember('class-list', classList)}></textarea>
    </label>
    <Message
      text={listed.length > 0 ? attendance : listProblem}
      tone={listProblem ? 'wrong' : 'plain'}
    />
  </Live>
</div>

{#if opened}
  {const { student, index } = $derived(opened)}
  <dialog
    class="sheet-dialog no-print"
    aria-label={student.name}
    onclose={() => (opened = undefined)}
    {@attach (dialog) => dialog.showModal()}
  >
    <form method="dialog">
      <Button type="submit" label="Close" icon="close" iconOnly look="quiet" />
    </form>
    <div class="stack">
      {#if index === undefined}
        <FeedbackSheet title={assignment.title} {exercises} {student} />
        <CopyBox label="As text, to send" text={textFor(student)} />
        <div><Button label="Print this sheet" onclick={() => printSheets([student])} /></div>
      {:else}
        <h2 dir="auto">{student.name}: {exercises[index].title}</h2>
        <AttemptViewer id={exercises[index].id} marked={student.exercises[index]} />
      {/if}
    </div>
  </dialog>
{/if}

<div class="print-only">
  {#each toPrint as student, index (index)}
    <div class="paper"><FeedbackSheet title={assignment.title} {exercises} {student} /></div>
  {/each}
</div>
