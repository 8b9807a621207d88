<script lang="ts">
  import { rowLabels } from '$lib/classroom/book/row-words.ts';
  import type { Arrival } from '$lib/classroom/book/sheet.ts';
  import type { SheetView } from '$lib/classroom/book/update-sheet.ts';
  import { classCsv } from '$lib/classroom/csv.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import type { Outline } from '$lib/outline.ts';
  import { quote } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import { exercisesOf } from '../assigned.ts';
  import ClassResults from '../teacher/ClassResults.svelte';
  import type { Book } from './book.svelte.ts';
  import ConfirmButton from './ConfirmButton.svelte';
  import ExportButtons from './ExportButtons.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import PairingQuestions from './PairingQuestions.svelte';
  import RowHandIns from './RowHandIns.svelte';

  interface Props {
    book: Book;
    open: OpenClass;
    outline: Outline;
    view: SheetView;
    assignment: Assignment;
  }

  let { book, open, outline, view, assignment }: Props = $props();
  const { rows, doubts, sheet, summary } = $derived(view);
  const labels = $derived(rowLabels(rows));
  const pair = (arrivals: readonly Arrival[], rowId: string): void =>
    void book.pair(arrivals, rowId);
</script>

{#if rows.length > 0}
  <ClassResults
    marked={{ assignment, rows }}
    exercises={exercisesOf(assignment, outline)}
    {labels}
    onchange={(rowId, change) => book.note(rowId, change)}
  >
    {#snippet questions()}
      {#if doubts.length > 0}
        <PairingQuestions
          {doubts}
          {labels}
          hasList={open.record.roll !== undefined}
          onpair={pair}
        />
      {/if}
    {/snippet}
    {#snippet exports(more)}
      <ExportButtons
        {open}
        title={assignment.title}
        summaries={[summary]}
        arrivals={sheet.arrivals}
        disabled={!summary.signature}
        csv={() => classCsv(assignment, rows)}
      >
        {@render more()}
      </ExportButtons>
    {/snippet}
    {#snippet handIns(row)}
      <RowHandIns
        {row}
        {labels}
        onpair={pair}
        onremove={(arrivals) => book.removeHandIns(sheet.id, arrivals)}
      />
    {/snippet}
    {#if sheet.arrivals.length > 0}
      <div class="row no-print">
        <Button
          label="Mark everything again"
          icon="restart"
          look="quiet"
          onclick={() => book.markAgain(sheet.id)}
        />
        <ConfirmButton
          label="Remove this assignment"
          question={`Remove ${quote(assignment.title)} from this class, with its hand-ins, marks and comments?`}
          onconfirm={() => book.removeAssignment(sheet.id)}
        />
      </div>
    {/if}
  </ClassResults>
{/if}
