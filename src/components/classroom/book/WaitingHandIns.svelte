<script lang="ts">
  import { assignmentCode } from '$lib/classroom/assignment-name.ts';
  import type { Summary } from '$lib/classroom/book/summary.ts';
  import type { Assignment } from '$lib/classroom/model.ts';
  import { InputError } from '$lib/input-error.ts';
  import { count, quote } from '$lib/words.ts';
  import type { Book } from './book.svelte.ts';
  import ConfirmButton from './ConfirmButton.svelte';
  import LinkField from './LinkField.svelte';

  interface Props {
    book: Book;
    waiting: readonly Summary[];
    readLink: (link: string) => Assignment;
  }

  let { book, waiting, readLink }: Props = $props();

  function readWanted(link: string): Assignment {
    const linked = readLink(link);
    if (waiting.some(({ id }) => id === linked.id)) return linked;
    throw new InputError(
      `No hand-in here is waiting for that link. It is for ${quote(linked.title)}, code ${assignmentCode(linked)}.`,
    );
  }

  async function take(linked: Assignment): Promise<void> {
    await book.addLink(linked);
    if (book.open?.summaries.length === 1) await book.show(linked);
  }
</script>

<section class="card stack" aria-label="Waiting for a link">
  <h3>
    {waiting.length > 1 ? 'These hand-ins need their links' : 'These hand-ins need their link'}
  </h3>
  <p>
    They are kept, but this browser does not know what you set. Paste the link that you sent out.
  </p>
  {#each waiting as summary (summary.id)}
    <div class="row">
      <span>
        <b dir="auto">
          {summary.title}
        </b>{`, code ${assignmentCode(summary)}: ${count(summary.handIns, 'hand-in')}`}
      </span>
      <ConfirmButton
        label="Remove"
        question={`Remove the hand-ins for ${quote(summary.title)}?`}
        onconfirm={() => book.removeAssignment(summary.id)}
      />
    </div>
  {/each}
  <LinkField label="The assignment’s link" readLink={readWanted} onlink={take} />
</section>
