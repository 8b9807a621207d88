<script lang="ts">
  import type { ClassRow, NoteChange } from '$lib/classroom/book/marked-class.ts';
  import { clockTime, deadlineOf } from '$lib/classroom/deadline.ts';
  import { pointsFor, type Assignment } from '$lib/classroom/model.ts';
  import { readMark } from '$lib/classroom/questions/hand-marks.ts';
  import { describeDue, formatPoints, zoneInWords } from '$lib/classroom/rule-words.ts';
  import { totalOf } from '$lib/classroom/total.ts';
  import { explain } from '$lib/input-error.ts';
  import { quote } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import Offer from '../../controls/Offer.svelte';
  import type { AssignedItem } from '../assigned.ts';
  import { ownZone } from '../own-clock.ts';
  import NoteField from './NoteField.svelte';

  interface Props {
    assignment: Assignment;
    exercises: readonly AssignedItem[];
    row: ClassRow;
    onchange: (change: NoteChange) => void;
  }

  let { assignment, exercises, row, onchange }: Props = $props();
  const zone = ownZone();
  const { notes, student } = $derived(row);

  /** What the marks would be without the one that the teacher is typing. */
  const byItems = $derived(
    totalOf(assignment, student?.results ?? [], student, {
      extension: notes.extension,
      overrides: notes.points,
    }),
  );
  const byWork = $derived(totalOf(assignment, student?.results ?? []));

  // Where the teacher has set no points, marks are typed and shown as percentages.
  const scaleOf = (outOf: number): number => (assignment.points ? 1 : 100 / outOf);
  const unitOf = (outOf: number): string => (assignment.points ? `of ${formatPoints(outOf)}` : '%');
  const shown = (points: number | undefined, outOf: number): string =>
    points === undefined ? '' : String(Number((points * scaleOf(outOf)).toFixed(2)));

  function saveMark(text: string, outOf: number, item?: string): string | undefined {
    try {
      const value = text ? readMark(text, Number(shown(outOf, outOf))) / scaleOf(outOf) : undefined;
      onchange(item ? { field: 'points', item, value } : { field: 'total', value });
      return undefined;
    } catch (error) {
      return explain(error);
    }
  }

  const extension = $derived.by(() => {
    const { due = '', dueTime } = notes.extension ?? {};
    const [day, time = ''] = dueTime ? clockTime(dueTime.at, zone).split(' ') : [due];
    return { day, time: time.slice(0, 5) };
  });
  const extend = (day: string, time: string): void =>
    onchange({ field: 'extension', value: day ? deadlineOf(day, time, zone) : undefined });

  function describeRival(rival: NoteChange): string {
    const start = 'Another copy of the book had';
    if (rival.field === 'extension')
      return `${start} this extension: ${rival.value && describeDue(rival.value, zone)?.text}.`;
    const item = 'item' in rival ? exercises.find(({ id }) => id === rival.item) : undefined;
    const where = item ? quote(item.title) : 'the whole assignment';
    if (typeof rival.value !== 'number')
      return `${start} this comment on ${where}: ${quote(rival.value ?? '', 4000)}`;
    const outOf = item ? pointsFor(assignment, item.id) : byWork.outOf;
    return `${start} ${shown(rival.value, outOf)} ${unitOf(outOf)} for ${where}.`;
  }

  function kept(rival: NoteChange): NoteChange {
    const isOnItem = rival.field === 'points' || rival.field === 'comments';
    return {
      ...rival,
      value: isOnItem ? notes[rival.field][rival.item] : notes[rival.field],
    } as NoteChange;
  }
</script>

<div class="stack">
  {#each row.rivalNotes as rival, at (at)}
    <Offer text={describeRival(rival)} action={{ label: 'Use that', run: () => onchange(rival) }} />
    <div>
      <Button label="Keep what is here" look="quiet" onclick={() => onchange(kept(rival))} />
    </div>
  {/each}
  <NoteField
    label="Comment for the student"
    value={notes.comment ?? ''}
    onsave={(value) => void onchange({ field: 'comment', value })}
  />
  {#if assignment.due}
    <div class="row end">
      <label class="field">
        Extension until
        <input
          type="date"
          max="9999-12-31"
          value={extension.day}
          onchange={(event) => extend(event.currentTarget.value, extension.time)}
        />
      </label>
      {#if extension.day}
        <label class="field">
          {`At (optional, ${zoneInWords(zone)})`}
          <input
            type="time"
            value={extension.time}
            onchange={(event) => extend(extension.day, event.currentTarget.value)}
          />
        </label>
        <Button label="No extension" look="quiet" onclick={() => extend('', '')} />
      {/if}
    </div>
  {/if}
  <small>Type a mark to use it in place of the one in grey. Empty the box to go back.</small>
  {#each byWork.items as { id, points, outOf, isPending }, index (id)}
    <NoteField
      label={exercises[index].title}
      value={shown(notes.points[id], outOf)}
      placeholder={isPending || !student ? '' : shown(points, outOf)}
      unit={unitOf(outOf)}
      onsave={(text) => saveMark(text, outOf, id)}
    />
  {/each}
  <NoteField
    label="Total"
    value={shown(notes.total, byItems.outOf)}
    placeholder={byItems.isPending || !row.total ? '' : shown(byItems.points, byItems.outOf)}
    unit={unitOf(byItems.outOf)}
    onsave={(text) => saveMark(text, byItems.outOf)}
  />
</div>
