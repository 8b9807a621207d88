<script lang="ts">
  import { enrol, isOnList, studentsOf } from '$lib/classroom/book/class-record.ts';
  import { readClassTable, type ListForm } from '$lib/classroom/class-list.ts';
  import { pastedList, type ListFile } from '$lib/classroom/lists/list-file.ts';
  import { MAX_NAME } from '$lib/classroom/model.ts';
  import { explain } from '$lib/input-error.ts';
  import { count, list, quote } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import type { Book } from './book.svelte.ts';
  import ColumnChooser from './ColumnChooser.svelte';

  interface Props {
    book: Book;
    file: ListFile | undefined;
    onclose: () => void;
  }

  let { book, file = $bindable(), onclose }: Props = $props();
  const NAMES_SHOWN = 40;
  const SOURCES: Record<ListForm, string> = {
    canvas: ' in this Canvas gradebook',
    'moodle-worksheet': ' in this Moodle grading worksheet',
    table: '',
    names: '',
  };
  let name = $state('');
  let isSaving = $state(false);

  const { table, problem } = $derived.by(() => {
    if (!file) return {};
    try {
      return { table: readClassTable(file.text, file.layout) };
    } catch (error) {
      return { problem: explain(error) };
    }
  });
  const students = $derived(table?.students ?? []);
  const before = $derived(book.open ? studentsOf(book.open.record) : []);
  const changes = $derived.by(() => {
    if (before.length === 0 || students.length === 0) return undefined;
    const wasListed = new Set(before.filter(isOnList).map(({ id }) => id));
    const kept = enrol(students, before, 0).filter(
      (each) => isOnList(each) && wasListed.has(each.id),
    ).length;
    return { added: students.length - kept, gone: wasListed.size - kept, kept };
  });
  const isOtherClass = $derived(changes !== undefined && changes.kept < changes.gone);
  const found = $derived.by(() => {
    if (!table) return undefined;
    if (students.length === 0) return 'Which column holds the names? Choose above each column.';
    const read = `Found ${count(students.length, 'student')}${SOURCES[table.form]}.`;
    if (!changes || changes.added + changes.gone === 0) return read;
    return `${read} New to this class: ${changes.added}. No longer listed: ${changes.gone}. All work is kept.`;
  });

  async function use(newName: string | undefined): Promise<void> {
    if (!file || isSaving) return;
    isSaving = true;
    if (await book.useList(file, students, newName)) onclose();
    isSaving = false;
  }
</script>

<label class="field">
  Or paste your class list: one name a line, or cells from a spreadsheet
  <textarea
    translate="no"
    class="words"
    rows="3"
    value={file?.name === '' ? file.text : ''}
    oninput={({ currentTarget: { value } }) => (file = value ? pastedList(value) : undefined)}
  ></textarea>
</label>
<Message
  text={problem ?? found}
  tone={problem ? 'wrong' : students.length > 0 ? 'right' : 'hint'}
/>
{#if table && students.length > 0}
  <ul aria-label="Students">
    {#each students.slice(0, NAMES_SHOWN) as student, at (at)}<li dir="auto" translate="no">
        {student.name}
      </li>{/each}
    {#if students.length > NAMES_SHOWN}<li>
        {`and ${count(students.length - NAMES_SHOWN, 'other')}`}
      </li>{/if}
  </ul>
  {#if table.skipped.length > 0}
    <small>
      {`Not taken as students: ${list(table.skipped.slice(0, NAMES_SHOWN).map((row) => quote(row)))}.`}
    </small>
  {/if}
{/if}
{#if file && table && table.layout.roles.length > 1}
  <ColumnChooser {table} onlayout={(layout) => (file = file && { ...file, layout })} />
{/if}
{#if students.length > 0 && (!book.open || isOtherClass)}
  <label class="field">
    Name of the new class <input
      type="text"
      maxlength={MAX_NAME}
      placeholder="My class"
      bind:value={name}
    />
  </label>
{/if}
<div class="row">
  {#if students.length > 0}
    {#if isOtherClass}<Button
        label="Start a new class with it"
        look="primary"
        onclick={() => use(name)}
      />{/if}
    <Button
      label={isOtherClass ? 'Replace this class’s list' : 'Use this list'}
      look={isOtherClass ? undefined : 'primary'}
      onclick={() => use(book.open ? undefined : name)}
    />
  {/if}
  <Button label={book.open ? 'Cancel' : 'Go on without a list'} look="quiet" onclick={onclose} />
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    list-style: none;
  }
  li {
    padding: 0.15rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
  }
</style>
