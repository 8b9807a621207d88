<script lang="ts">
  import { onMount } from 'svelte';
  import { assignmentName } from '$lib/classroom/assignment-name.ts';
  import { assignmentToken, readAssignmentLink } from '$lib/classroom/assignment.ts';
  import type { Problem } from '$lib/classroom/gather.ts';
  import { openListFile, type ListFile } from '$lib/classroom/lists/list-file.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { placeExercises, type Outline } from '$lib/outline.ts';
  import { count } from '$lib/words.ts';
  import FileDrop from '../../controls/FileDrop.svelte';
  import Live from '../../controls/Live.svelte';
  import Offer from '../../controls/Offer.svelte';
  import AssignmentView from './AssignmentView.svelte';
  import { Book } from './book.svelte.ts';
  import ClassSettings from './ClassSettings.svelte';
  import LinkField from './LinkField.svelte';
  import ListForm from './ListForm.svelte';
  import MarkingStatus from './MarkingStatus.svelte';
  import PasteBox from './PasteBox.svelte';
  import { kindOf, readBookBytes, readListBytes, readWork } from './read-drop.ts';
  import TermView from './TermView.svelte';
  import UnreadFiles from './UnreadFiles.svelte';
  import WaitingHandIns from './WaitingHandIns.svelte';

  interface Props {
    outline: Outline;
    /** What the page shows first, unless its address names an assignment. */
    opensOn: 'term' | 'assignment';
  }

  let { outline, opensOn }: Props = $props();
  const TROUBLES = {
    blocked:
      'This browser does not let the page keep anything. The class will be gone when you leave, so save it to a file.',
    full: 'This browser’s storage is full, so your latest changes are not kept. Save the class to a file before you leave, or delete an old class to make room.',
  };

  const book = new Book();
  let editsList = $state(false);
  let listFile: ListFile | undefined = $state.raw();
  let unread: readonly Problem[] = $state.raw([]);
  let news: string | undefined = $state();
  let problem: string | undefined = $state();
  let cameBackToMarks = $state(false);
  let dropsUnderWay = $state(0);

  const { open, assignment, assignments } = $derived(book);
  const waiting = $derived(open?.summaries.filter((summary) => !summary.assignment) ?? []);
  const hasWork = $derived(open?.summaries.some(({ handIns }) => handIns > 0));
  const readLink = (link: string): Assignment =>
    readAssignmentLink(link, placeExercises(outline).values());

  function linkInAddress(): Assignment | undefined {
    try {
      return location.hash.startsWith('#a=') ? readLink(location.href) : undefined;
    } catch (error) {
      problem = explain(error);
      return undefined;
    }
  }

  async function follow(linked: Assignment | undefined): Promise<void> {
    if (linked && (await book.addLink(linked))) await book.show(linked);
  }

  onMount(async () => {
    const classId = new URLSearchParams(location.search).get('class') ?? undefined;
    await book.start(classId, linkInAddress());
    const hasChosen = book.assignment ?? classId ?? problem;
    if (opensOn === 'assignment' && !hasChosen) await book.show(book.assignments[0]);
    cameBackToMarks = (book.open?.summaries ?? []).some(
      ({ id, handIns }) => handIns > 0 && id === (book.assignment?.id ?? id),
    );
    editsList ||= opensOn === 'term' && !book.open && !book.problem;
  });

  // The address holds what is on show, so that a reload comes back to it.
  $effect(() => {
    if (!book.isLoaded) return;
    const address = new URL(location.href);
    address.search = open ? `class=${open.record.id}` : '';
    if (assignment || address.hash.startsWith('#a='))
      address.hash = assignment ? `a=${assignmentToken(assignment)}` : '';
    history.replaceState(history.state, '', address);
  });

  function addWork(files: readonly File[]): Promise<boolean> {
    return book.addHandIns(async () => {
      const drop = await readWork(files, { known: book.assignments, open: book.assignment });
      const handIns = drop.batches.flatMap((batch) => Object.keys(batch.handIns)).length;
      unread = [...unread, ...drop.problems];
      if (handIns > 0 && !listFile) editsList = false;
      if (drop.batches.length > 1)
        news = `Read ${count(handIns, 'hand-in')} for ${count(drop.batches.length, 'assignment')}.`;
      return drop.batches;
    });
  }

  async function addFiles(files: File[]): Promise<void> {
    [news, problem] = [undefined, undefined];
    // What is dropped while an earlier drop is still being read is reported with it.
    if (dropsUnderWay++ === 0) unread = [];
    try {
      const kinds = await Promise.all(
        files.map((file) => kindOf(file, editsList && files.length === 1)),
      );
      const list = files.find((_, at) => kinds[at] === 'list');
      for (const file of files.filter((_, at) => kinds[at] === 'book')) {
        if (!(await book.openFile(await readBookBytes(file)))) return;
        [news, editsList] = [
          `Opened ${book.open?.record.name.value}. Nothing that was here is lost.`,
          false,
        ];
      }
      const work = files.filter((file, at) => kinds[at] !== 'book' && file !== list);
      if (work.length > 0) await addWork(work);
      if (list) [listFile, editsList] = [openListFile(list.name, await readListBytes(list)), true];
    } catch (error) {
      problem = explain(error);
    } finally {
      dropsUnderWay--;
    }
  }

  async function chooseClass(id: string): Promise<void> {
    [unread, news, problem, listFile] = [[], undefined, undefined, undefined];
    await book.chooseClass(id || undefined);
    editsList = !id;
  }

  const trouble = $derived(
    problem ??
      book.problem ??
      (unread.length > 0
        ? `See the ${count(unread.length, 'note')} under “Not marked”.`
        : undefined),
  );
</script>

<svelte:window
  onhashchange={() => follow(linkInAddress())}
  onbeforeunload={(event) => book.trouble && open && event.preventDefault()}
/>

<div class="no-print">
  <Live>
    {#if book.classes.length > 0 || assignments.length > 0}
      <div class="choices">
        {#if book.classes.length > 0}
          <label class="field">
            Class
            <select
              value={open?.record.id ?? ''}
              onchange={(event) => chooseClass(event.currentTarget.value)}
            >
              {#each book.classes as { id, name } (id)}<option value={id} translate="no">
                  {name.value}
                </option>{/each}
              <option value="">A new class…</option>
            </select>
          </label>
        {/if}
        {#if assignments.length > 0 && !editsList}
          <label class="field">
            Assignment
            <select
              value={assignment?.id ?? ''}
              onchange={({ currentTarget }) =>
                book.show(assignments.find(({ id }) => id === currentTarget.value))}
            >
              <option value="">All assignments</option>
              {#each assignments as each (each.id)}
                <option value={each.id}>{assignmentName(each, assignments)}</option>
              {/each}
            </select>
          </label>
        {/if}
      </div>
    {/if}
    <Offer
      text={book.trouble && TROUBLES[book.trouble]}
      action={open && { label: 'Save the class to a file', run: () => book.saveFile() }}
    />

    {#if editsList}<h2>{open ? 'The class list' : 'Start with your class list'}</h2>{/if}
    <FileDrop
      label={editsList ? 'Choose the list' : 'Choose hand-ins'}
      multiple
      onfiles={addFiles}
      message={trouble ?? (dropsUnderWay > 0 ? 'Reading…' : news)}
      tone={trouble ? 'wrong' : 'plain'}
    >
      {#if editsList}
        or drop it here, as Canvas or Moodle gives it. A class that you saved to a file opens here
        too.
      {:else}
        or drop them here, loose or zipped, from one week or many. They never leave this computer.
      {/if}
    </FileDrop>

    {#if editsList}
      <ListForm
        {book}
        bind:file={listFile}
        onclose={() => ([editsList, listFile, problem] = [false, undefined, undefined])}
      />
    {:else}
      <PasteBox
        isOpen={!cameBackToMarks}
        onpaste={(text) => addFiles([new File([text], 'Pasted text')])}
      />
      {#if opensOn === 'assignment' && !hasWork}
        <LinkField label="Or paste your assignment’s link" {readLink} onlink={follow} />
      {/if}
      <UnreadFiles problems={unread} />
      {#if waiting.length > 0}<WaitingHandIns {book} {waiting} {readLink} />{/if}
      {#if book.isLoaded}<ClassSettings {book} onlist={() => (editsList = true)} />{/if}
      {#if open}<MarkingStatus {book} {open} isReading={dropsUnderWay > 0} />{/if}
    {/if}
  </Live>
</div>

{#if open && !editsList}
  {#key open}
    {#if !assignment}
      <TermView {book} {open} {outline} />
    {:else if open.view?.sheet.assignment && open.view.sheet.id === assignment.id}
      {#key assignment.id}
        <AssignmentView
          {book}
          {open}
          {outline}
          view={open.view}
          assignment={open.view.sheet.assignment}
        />
      {/key}
    {/if}
  {/key}
{/if}

<style>
  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.7rem;
  }
</style>
