<script lang="ts">
  import type { Snippet } from 'svelte';
  import { exportGradebook } from '$lib/classroom/book/export-gradebook.ts';
  import type { Arrival } from '$lib/classroom/book/sheet.ts';
  import type { Summary } from '$lib/classroom/book/summary.ts';
  import { readClassTable, type ListForm } from '$lib/classroom/class-list.ts';
  import { explain } from '$lib/input-error.ts';
  import { download } from '../../browser/files.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import { fileStem } from '../assigned.ts';
  import type { OpenClass } from './open-class.svelte.ts';

  interface Props {
    open: OpenClass;
    /** Starts the files' names. */
    title: string;
    summaries: readonly Summary[];
    arrivals?: readonly Arrival[];
    /** While the marks may still change. */
    disabled: boolean;
    csv: () => string;
    children?: Snippet;
  }

  let { open, title, summaries, arrivals, disabled, csv, children }: Props = $props();
  const LABELS: Record<ListForm, string> = {
    canvas: 'Export for Canvas',
    'moodle-worksheet': 'Export for Moodle',
    table: 'Export your list with marks',
    names: 'Export your list with marks',
  };
  let outcome: { text: string; tone: 'plain' | 'wrong'; of: unknown } | undefined = $state.raw();

  const roll = $derived(open.record.roll?.value);
  const form = $derived(roll && readClassTable(roll.file.text, roll.file.layout).form);
  const stem = $derived(fileStem(title));
  const signature = $derived(
    [open.record.roll?.at, ...summaries.map((each) => each.signature)].join(),
  );

  function saveGradebook(): void {
    if (!roll) return;
    try {
      const all = open.summaries.flatMap(({ assignment }) => assignment ?? []);
      const { bytes, notes } = exportGradebook(roll, summaries, all, arrivals);
      const ending =
        /\.(csv|tsv|txt)$/i.exec(roll.file.name)?.[1] ??
        (roll.file.text.includes('\t') || form === 'names' ? 'tsv' : 'csv');
      download(`${stem}-gradebook.${ending}`, bytes, 'text/csv');
      outcome = {
        text: ['Saved your own file, with the marks in it.', ...notes].join(' '),
        tone: 'plain',
        of: signature,
      };
    } catch (error) {
      outcome = { text: explain(error), tone: 'wrong', of: signature };
    }
  }
</script>

<div class="stack no-print">
  <div class="row">
    {#if form}<Button
        label={LABELS[form]}
        icon="save"
        look="primary"
        {disabled}
        onclick={saveGradebook}
      />{/if}
    <Button
      label="Export CSV"
      icon={form ? undefined : 'save'}
      look={form ? undefined : 'primary'}
      {disabled}
      onclick={() => download(`${stem}-marks.csv`, csv(), 'text/csv')}
    />
    {@render children?.()}
  </div>
  <Message text={outcome?.of === signature ? outcome.text : undefined} tone={outcome?.tone} />
</div>
