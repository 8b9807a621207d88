<script lang="ts">
  import { assignmentName, describeDay } from '$lib/classroom/assignment-name.ts';
  import { studentsOf } from '$lib/classroom/book/class-record.ts';
  import { rowLabels, STATE_WORDS } from '$lib/classroom/book/row-words.ts';
  import { meanShare, stoppedHandingIn, termRows } from '$lib/classroom/book/term.ts';
  import { termCsv } from '$lib/classroom/csv.ts';
  import type { Outline } from '$lib/outline.ts';
  import { count, percent, quote } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import Live from '../../controls/Live.svelte';
  import Offer from '../../controls/Offer.svelte';
  import { now } from '../own-clock.ts';
  import type { Book } from './book.svelte.ts';
  import ExportButtons from './ExportButtons.svelte';
  import HardTopics from './HardTopics.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import PagedTable from './PagedTable.svelte';
  import { shadeOf } from './shade.ts';
  import StudentHistory from './StudentHistory.svelte';

  let { book, open, outline }: { book: Book; open: OpenClass; outline: Outline } = $props();
  const DONE_WELL = 0.8;
  const STOPPED_SHOWN = 12;
  let openedId: string | undefined = $state();
  let showsAllStopped = $state(false);

  const summaries = $derived(open.summaries.filter(({ assignment }) => assignment));
  const assignments = $derived(summaries.flatMap(({ assignment }) => assignment ?? []));
  const titles = $derived(assignments.map((each) => assignmentName(each, assignments)));
  const rows = $derived(termRows(studentsOf(open.record), summaries));
  const labels = $derived(rowLabels(rows));
  const stopped = $derived(stoppedHandingIn(rows, summaries, now().date.slice(0, 10)));
  const doubted = $derived(summaries.find(({ doubts }) => doubts > 0));
  const opened = $derived(rows.find(({ id }) => id === openedId));
</script>

{#if rows.length > 0}
  <Live wide>
    <h2 dir="auto" translate="no">{open.record.name.value}</h2>
    <Offer
      text={doubted &&
        `In ${quote(doubted.title)} it is not clear whose ${count(doubted.doubts, 'hand-in is', 'hand-ins are')}.`}
      action={{ label: 'Say whose', run: () => book.show(doubted?.assignment) }}
    />
    {#if summaries.length > 0}
      <ExportButtons
        {open}
        title={open.record.name.value}
        {summaries}
        disabled={open.isChecking}
        csv={() => termCsv(summaries, rows)}
      >
        <small>Pick an assignment for its marks, or a name for that student’s history.</small>
      </ExportButtons>
    {:else if open.summaries.length === 0}
      <p>
        No work yet. <a href={sitePath('/teach/assign/')}>Set homework</a>, and drop the hand-ins on
        this page.
      </p>
    {/if}
    <PagedTable label="Students by assignments" {rows} columns={summaries.length + 2}>
      {#snippet headings()}
        <th scope="col">Student</th>
        {#if summaries.length > 0}<th scope="col">Average</th>{/if}
        {#each assignments as assignment, at (assignment.id)}
          <th scope="col">
            <button type="button" dir="auto" onclick={() => book.show(assignment)}>
              {titles[at]}
            </button>
            {#if titles[at] === assignment.title}<small>{describeDay(assignment)}</small>{/if}
          </th>
        {/each}
      {/snippet}
      {#snippet cells(row)}
        {const mean = $derived(meanShare(row.cells))}
        <th scope="row">
          <button type="button" dir="auto" translate="no" onclick={() => (openedId = row.id)}>
            {labels.get(row.id)}
          </button>
        </th>
        {#if summaries.length > 0}<td><b>{mean === undefined ? '–' : percent(mean)}</b></td>{/if}
        {#each row.cells as cell, at (at)}
          <td class={shadeOf(cell?.share, DONE_WELL)}>
            {#if cell?.share !== undefined}
              {percent(cell.share)}{#if cell.isLate}<small>late</small>{/if}
            {:else if cell && cell.state !== 'missing'}
              <small>{STATE_WORDS[cell.state]}</small>
            {:else}–{/if}
          </td>
        {/each}
      {/snippet}
    </PagedTable>
    {#if summaries.length > 0}
      <small>– Not handed in. The average is of the work that has a mark.</small>
    {/if}
    {#if summaries.length > 1}
      <section class="stack" aria-label="Who has stopped handing in">
        <h2>Who has stopped handing in</h2>
        {#if stopped.length === 0}
          <p>Nobody has missed both of the last two assignments that were due.</p>
        {:else}
          <ul>
            {#each stopped.slice(0, showsAllStopped ? undefined : STOPPED_SHOWN) as { row, missed } (row.id)}
              <li>
                <button
                  type="button"
                  class="text-button"
                  dir="auto"
                  translate="no"
                  onclick={() => (openedId = row.id)}
                >
                  {labels.get(row.id)}
                </button>
                {`has missed the last ${missed}.`}
              </li>
            {/each}
          </ul>
          {#if !showsAllStopped && stopped.length > STOPPED_SHOWN}
            <p>
              <button type="button" class="text-button" onclick={() => (showsAllStopped = true)}>
                {`Show all ${count(stopped.length, 'student')}`}
              </button>
            </p>
          {/if}
        {/if}
      </section>
    {/if}
    <HardTopics {summaries} {outline} />
  </Live>
{/if}

{#if opened}
  <StudentHistory
    row={opened}
    name={labels.get(opened.id) ?? ''}
    {summaries}
    {titles}
    onopen={(at) => book.show(assignments[at])}
    onclose={() => (openedId = undefined)}
  />
{/if}
