<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_UPLOAD_BYTES, type Upload } from '$lib/classroom/gather.ts';
  import type { Marking } from '$lib/classroom/mark.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import type { Outline } from '$lib/outline.ts';
  import { count } from '$lib/words.ts';
  import { Experiment } from '../../browser/experiment.svelte.ts';
  import Button from '../../controls/Button.svelte';
  import FileDrop from '../../controls/FileDrop.svelte';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import RunBar from '../../controls/RunBar.svelte';
  import { exercisesOf } from '../assigned.ts';
  import AssignmentChooser from './AssignmentChooser.svelte';
  import ClassResults from './ClassResults.svelte';
  import type { MarkingJob } from './mark.worker.ts';

  let { outline }: { outline: Outline } = $props();
  let assignment: Assignment | undefined = $state.raw();
  let uploads: readonly Upload[] = $state.raw([]);
  let pasted = $state('');
  let unread: string[] = $state.raw([]);
  const marking = new Experiment<MarkingJob, Marking>(
    () => new Worker(new URL('./mark.worker.ts', import.meta.url), { type: 'module' }),
  );
  const marks = $derived(marking.latest?.marks);

  async function addFiles(files: File[]): Promise<void> {
    const read = await Promise.all(
      files.map(async (file) => {
        const buffer =
          file.size > MAX_UPLOAD_BYTES
            ? undefined
            : await file.arrayBuffer().catch(() => undefined);
        return { name: file.name, bytes: buffer && new Uint8Array(buffer) };
      }),
    );
    unread = read.filter(({ bytes }) => !bytes).map(({ name }) => name);
    uploads = [...uploads, ...read.flatMap(({ name, bytes }) => (bytes ? [{ name, bytes }] : []))];
  }

  function addPasted(): void {
    uploads = [...uploads, { name: 'Pasted text', bytes: new TextEncoder().encode(pasted) }];
    pasted = '';
  }

  function mark(): void {
    if (assignment && uploads.length > 0) marking.start({ assignment, uploads });
    else marking.clear();
  }

  $effect(() => {
    void [assignment, uploads];
    untrack(mark);
  });

  const trouble = $derived.by(() => {
    if (unread.length > 0) return `Not read, being a folder or over 200 MB: ${unread.join(', ')}.`;
    if (uploads.length > 0 && !assignment) return 'Now choose the assignment, or paste its link.';
    const problems = marks?.problems.length;
    return problems ? `See the ${count(problems, 'note')} under “Not marked”.` : marking.error;
  });
  const lacksPython = $derived(
    marks?.students.some(({ exercises }) =>
      exercises.some(({ obstacle }) => obstacle === 'no-python'),
    ),
  );
  const loading = $derived(
    marking.running && marking.latest?.isLoadingPython
      ? 'Some programs are in Python. Fetching Python…'
      : undefined,
  );
  const status = $derived(marks && `Marked ${count(marks.students.length, 'student')}.`);
</script>

<div class="no-print">
  <Live>
    <AssignmentChooser {outline} bind:assignment />
    <FileDrop
      label="Choose hand-ins"
      multiple
      onfiles={addFiles}
      message={trouble}
      tone={assignment || unread.length > 0 ? 'wrong' : 'hint'}
    >
      or drop them here, loose or in your platform’s zip. They never leave this computer.
    </FileDrop>
    <label class="field">
      Or paste hand-ins, as many as you like <textarea rows="2" bind:value={pasted}></textarea>
    </label>
    <div class="row">
      <Button label="Mark the pasted text" disabled={!pasted.trim()} onclick={addPasted} />
      <Button
        label="Clear all hand-ins"
        look="quiet"
        disabled={uploads.length === 0}
        onclick={() => (uploads = [])}
      />
    </div>
    {#if assignment && uploads.length > 0 && !marks}
      <RunBar
        label="Mark"
        running={marking.running}
        progress={marking.latest?.progress ?? 0}
        onstart={mark}
        oncancel={() => marking.cancel()}
      />
    {/if}
    <Message text={status ?? loading} />
    {#if lacksPython}
      <Message
        text="Python did not load, so the programs in Python are not marked. Check your connection and mark again. If that fails, try a newer browser."
        tone="wrong"
      />
      <div><Button label="Mark again" icon="restart" onclick={mark} /></div>
    {/if}
    {#if marks?.problems.length}
      <section class="card stack" aria-label="Not marked">
        <h3>Not marked</h3>
        <ul>
          {#each marks.problems as { source, message }, index (index)}<li>
              <b>{source}</b>: {message}
            </li>{/each}
        </ul>
      </section>
    {/if}
  </Live>
</div>
{#if assignment && marks?.students.length}
  <ClassResults
    {assignment}
    exercises={exercisesOf(assignment, outline)}
    students={marks.students}
  />
{/if}
