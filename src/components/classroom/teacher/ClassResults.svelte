<script lang="ts">
  import { strToU8, zipSync } from 'fflate';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { ClassRow, MarkedClassProps } from '$lib/classroom/book/marked-class.ts';
  import { feedbackText } from '$lib/classroom/feedback.ts';
  import { commonMistakes, type CommonMistake } from '$lib/classroom/follow-up/common-mistakes.ts';
  import { practiceFor } from '$lib/classroom/follow-up/practice.ts';
  import { count, list } from '$lib/words.ts';
  import { download } from '../../browser/files.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Live from '../../controls/Live.svelte';
  import { fileStem, type AssignedItem } from '../assigned.ts';
  import NotesForm from '../book/NotesForm.svelte';
  import SheetDialog from '../book/SheetDialog.svelte';
  import MistakeSlides from '../follow-up/MistakeSlides.svelte';
  import { practiceAddress } from '../follow-up/practice-address.ts';
  import FeedbackSheet from '../print/FeedbackSheet.svelte';
  import MarkWritten from '../questions/MarkWritten.svelte';
  import AttemptViewer from './AttemptViewer.svelte';
  import ClassInsights from './ClassInsights.svelte';
  import MarksTable from './MarksTable.svelte';

  interface Props extends MarkedClassProps {
    exercises: readonly AssignedItem[];
    /** Each row's name by its id, with namesakes told apart. */
    labels: ReadonlyMap<string, string>;
    /** What the teacher must answer before the marks are complete. */
    questions: Snippet;
    /** It puts the buttons that it is given after its own. */
    exports: Snippet<[Snippet]>;
    handIns: Snippet<[ClassRow]>;
    children: Snippet;
  }

  let { marked, onchange, exercises, labels, questions, exports, handIns, children }: Props =
    $props();
  const MISSING_NAMED = 30;
  let opened: { id: string; index?: number } | undefined = $state.raw();
  let toPrint: readonly ClassRow[] = $state.raw([]);
  /** As they stood at the press, so that a late hand-in does not change the slide on show. */
  let slides: readonly CommonMistake[] | undefined = $state.raw();

  const { assignment, rows } = $derived(marked);
  const students = $derived(rows.flatMap(({ student }) => student ?? []));
  const mistakes = $derived(commonMistakes(students));
  const withFeedback = $derived(rows.filter(({ total }) => total));
  const openedRow = $derived(rows.find(({ id }) => id === opened?.id));
  const attendance = $derived.by(() => {
    if (students.length === 0 || !rows.some(({ listed }) => listed)) return undefined;
    const missing = rows.filter(({ state }) => state === 'missing');
    if (missing.length > MISSING_NAMED) return `Missing: ${count(missing.length, 'student')}.`;
    // A name may hold a comma.
    const names = missing.map(({ id }) => labels.get(id) ?? '');
    if (names.length > 0)
      return `Missing: ${names.join().includes(', ') ? names.join('; ') : list(names)}.`;
    return rows.some(({ state }) => state === 'unpaired') ? undefined : 'Everyone has handed in.';
  });

  const namesIn = ({ name, listed, arrivals }: ClassRow): string[] => [
    name,
    listed?.knownAs ?? '',
    ...arrivals.map((arrival) => arrival.name),
  ];

  /** Two students of one name must each be given their own sheet. */
  const labelled = (row: ClassRow): ClassRow => ({ ...row, name: labels.get(row.id) ?? row.name });

  const practiceOf = ({ student }: ClassRow): string | undefined =>
    student && practiceAddress(practiceFor(assignment, student));

  const textFor = (row: ClassRow): string =>
    feedbackText(
      assignment,
      labelled(row),
      exercises.map(({ title }) => title),
      practiceOf(row),
    );

  function saveFeedback(): void {
    const files = withFeedback.map((row, index) => [
      `${index + 1}-${fileStem(labels.get(row.id) ?? '')}.txt`,
      strToU8(`\uFEFF${textFor(row)}`),
    ]);
    const name = `${fileStem(assignment.title)}-feedback.zip`;
    download(name, zipSync(Object.fromEntries(files)), 'application/zip');
  }

  async function printSheets(chosen: readonly ClassRow[]): Promise<void> {
    toPrint = chosen;
    await tick();
    print();
  }
</script>

<svelte:window onafterprint={() => (toPrint = [])} />

{#snippet feedbackButtons()}
  <Button label="Print all feedback" onclick={() => printSheets(withFeedback)} />
  <Button label="Save all feedback" onclick={saveFeedback} />
{/snippet}

<div class={{ 'no-print': toPrint.length > 0 }}>
  <Live wide>
    <h2>Marks</h2>
    {@render questions()}
    <MarkWritten {marked} {onchange} {labels} />
    {#if withFeedback.length > 0}{@render exports(feedbackButtons)}{/if}
    {#if attendance}<p>{attendance}</p>{/if}
    <small class="no-print">
      Pick a score to replay it. Pick a name for feedback, a comment, an extension or a mark of your
      own.
    </small>
    <MarksTable {marked} {exercises} {labels} onopen={(id, index) => (opened = { id, index })} />
    {#if students.length > 0}
      <h2>What the class found hard</h2>
      {#if mistakes.length > 0}
        <div class="row no-print">
          <Button
            label="Present the mistakes"
            icon="present"
            look="primary"
            onclick={() => (slides = mistakes)}
          />
          <small>
            {`${count(mistakes.length, 'slide')} for your next lesson: real wrong answers with no names, beside right ones.`}
          </small>
        </div>
      {/if}
      <ClassInsights {exercises} {students} />
    {/if}
    {@render children()}
  </Live>
</div>

{#if slides}
  <MistakeSlides
    {assignment}
    {exercises}
    mistakes={slides}
    names={rows.flatMap(namesIn)}
    onclose={() => (slides = undefined)}
  />
{/if}

{#if opened && openedRow}
  {const row = $derived(openedRow)}
  {const { index } = $derived(opened)}
  <SheetDialog label={labelled(row).name} onclose={() => (opened = undefined)}>
    {#if index !== undefined && row.student}
      <h2 dir="auto">{labelled(row).name}: {exercises[index].title}</h2>
      <AttemptViewer
        id={exercises[index].id}
        question={exercises[index].question}
        marked={row.student.exercises[index]}
      />
    {:else}
      <FeedbackSheet {assignment} {exercises} row={labelled(row)} practice={practiceOf(row)}>
        <details
          class="folded"
          {@attach (fold) =>
            void (fold.open = untrack(() => !row.student || row.rivalNotes.length > 0))}
        >
          <summary>Comment, extension and marks of your own</summary>
          {const rowId = untrack(() => row.id)}
          <NotesForm
            {assignment}
            {exercises}
            {row}
            onchange={(change) => onchange(rowId, change)}
          />
        </details>
        {#if row.arrivals.length > 0}
          <details class="folded">
            <summary>What was handed in</summary>
            <div class="stack">{@render handIns(row)}</div>
          </details>
        {/if}
        {#if row.total}
          <details class="folded">
            <summary>Send or print this sheet</summary>
            <div class="stack">
              <CopyBox label="As text, to send" text={textFor(row)} />
              <div><Button label="Print this sheet" onclick={() => printSheets([row])} /></div>
            </div>
          </details>
        {/if}
      </FeedbackSheet>
    {/if}
  </SheetDialog>
{/if}

<div class="print-only">
  {#each toPrint as row (row.id)}
    <div class="paper">
      <FeedbackSheet {assignment} {exercises} row={labelled(row)} practice={practiceOf(row)} />
    </div>
  {/each}
</div>
