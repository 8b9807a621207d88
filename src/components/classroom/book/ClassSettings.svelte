<script lang="ts">
  import { isOnList, studentsOf } from '$lib/classroom/book/class-record.ts';
  import { MAX_NAME } from '$lib/classroom/model.ts';
  import { count, quote } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import type { Book } from './book.svelte.ts';
  import ConfirmButton from './ConfirmButton.svelte';

  let { book, onlist }: { book: Book; onlist: () => void } = $props();
  const record = $derived(book.open?.record);
  const listed = $derived(record ? studentsOf(record).filter(isOnList).length : 0);
</script>

{#if listed === 0}
  <p>
    <button type="button" class="text-button" onclick={onlist}>Add your class list</button>
    to see who is missing, and to get the marks into Canvas or Moodle.
  </p>
{/if}
{#if record}
  <details class="folded">
    <summary>
      {listed > 0
        ? `This class: ${count(listed, 'student')}, its file and its name`
        : 'This class: its file and its name'}
    </summary>
    <div class="card stack">
      <p>
        The class is kept in this browser only, and a browser may clear it. Save it to a file as a
        backup, or for another computer. To open that file, drop it on this page.
      </p>
      <div class="row">
        <Button label="Save the class to a file" icon="save" onclick={() => book.saveFile()} />
        {#if listed > 0}<Button label="Use a newer list" icon="open" onclick={onlist} />{/if}
        <ConfirmButton
          label="Delete this class"
          question={`Delete ${quote(record.name.value)} from this browser, with all its students, hand-ins and marks? This cannot be undone.`}
          onconfirm={() => book.removeClass()}
        />
      </div>
      <label class="field">
        Name of the class
        <input
          type="text"
          maxlength={MAX_NAME}
          value={record.name.value}
          onchange={(event) => book.rename(event.currentTarget.value)}
        />
      </label>
    </div>
  </details>
{/if}

<style>
  p {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
