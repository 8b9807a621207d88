<script lang="ts">
  import { settledShare, type MarkedClass } from '$lib/classroom/book/marked-class.ts';
  import { STATE_WORDS } from '$lib/classroom/book/row-words.ts';
  import { describeExercise, describeMark } from '$lib/classroom/feedback.ts';
  import { pointsFor } from '$lib/classroom/model.ts';
  import { countPoints, formatPoints } from '$lib/classroom/rule-words.ts';
  import type { ItemPoints } from '$lib/classroom/total.ts';
  import { nameLanguages, type HowWritten } from '$lib/exercise/how-written.ts';
  import type { PlacedExercise } from '$lib/outline.ts';
  import { percent } from '$lib/words.ts';
  import PagedTable from '../book/PagedTable.svelte';
  import { shadeOf } from '../book/shade.ts';

  interface Props {
    marked: MarkedClass;
    exercises: readonly PlacedExercise[];
    labels: ReadonlyMap<string, string>;
    onopen: (rowId: string, exerciseIndex?: number) => void;
  }

  let { marked, exercises, labels, onopen }: Props = $props();
  const { assignment, rows } = $derived(marked);

  const WAY_NOTES: Record<HowWritten['way'], string> = {
    typed: '',
    'typed-after-lines': 'saw the lines',
    arranged: 'arranged',
  };

  const shareOf = ({ points, outOf, isPending }: ItemPoints): number | undefined =>
    isPending || outOf === 0 ? undefined : points / outOf;
  const describe = (item: ItemPoints): string =>
    assignment.points && !item.isPending ? formatPoints(item.points) : describeMark(shareOf(item));
</script>

<PagedTable label="Marks" {rows} columns={exercises.length + 2}>
  {#snippet headings()}
    <th scope="col">Student</th>
    <th scope="col">Total</th>
    {#each exercises as { id, title } (id)}
      <th scope="col">
        {title}
        {#if assignment.points}<small>{countPoints(pointsFor(assignment, id))}</small>{/if}
      </th>
    {/each}
  {/snippet}
  {#snippet cells(row)}
    {const { id, state, student, total, notes, flags } = $derived(row)}
    {const share = $derived(settledShare(row))}
    <th scope="row">
      <button
        type="button"
        dir="auto"
        translate="no"
        data-name={labels.get(id)}
        onclick={() => onopen(id)}
      >
        {labels.get(id)}
      </button>
      {#each flags.slice(Number(!total && (state === 'missing' || state === 'damaged'))) as flag (flag)}
        <small>⚑ {flag}</small>
      {/each}
    </th>
    <td>
      {#if total && share !== undefined}
        <b>{percent(share)}{notes.total === undefined ? '' : '†'}</b>
        {#if assignment.points}<small>
            {`${formatPoints(total.points)} of ${formatPoints(total.outOf)}`}
          </small>{/if}
      {:else}
        <small>{STATE_WORDS[state]}</small>
      {/if}
    </td>
    {#each exercises.keys() as index (index)}
      {const item = $derived(total?.items[index])}
      {const work = $derived(
        student?.exercises[index].summary.attempts ? student.exercises[index] : undefined,
      )}
      {#if item && (work || item.isOverridden)}
        <td class={shadeOf(shareOf(item))}>
          <button
            type="button"
            title={work && describeExercise(work)}
            onclick={() => onopen(id, work && index)}
          >
            {describe(item)}{work?.summary.revealed ? '*' : ''}{item.isOverridden && !work?.answer
              ? '†'
              : ''}
            {#if work?.written}
              <small>{nameLanguages(work.written)} <b>{WAY_NOTES[work.written.way]}</b></small>
            {/if}
          </button>
        </td>
      {:else}
        <td>{student ? '–' : ''}</td>
      {/if}
    {/each}
  {/snippet}
</PagedTable>
<small>
  {assignment.firstAttempt
    ? 'Each score is the student’s first.'
    : 'Each score is the student’s best.'}
  * The worked answer was seen. † Your own mark. – Not tried.
</small>
