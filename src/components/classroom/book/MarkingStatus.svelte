<script lang="ts">
  import { count } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import RunBar from '../../controls/RunBar.svelte';
  import type { Book } from './book.svelte.ts';
  import type { OpenClass } from './open-class.svelte.ts';

  let { book, open, isReading }: { book: Book; open: OpenClass; isReading: boolean } = $props();
  const { marker, view } = $derived(open);
  const students = $derived(view?.rows.flatMap(({ student }) => student ?? []) ?? []);
  const isRunning = $derived(marker.progress !== undefined);
  const isUnmarked = $derived(
    view?.summary.signature === '' || open.summaries.some(({ signature }) => !signature),
  );
  const lacksPython = $derived(
    students.some(({ exercises }) => exercises.some(({ obstacle }) => obstacle === 'no-python')),
  );
  const status = $derived.by(() => {
    if (marker.isLoadingPython) return 'Some programs are in Python. Fetching Python…';
    const isDone = !isReading && view?.summary.signature && students.length > 0;
    return isDone ? `Marked ${count(students.length, 'student')}.` : undefined;
  });
</script>

{#if isRunning || (marker.isCancelled && isUnmarked)}
  <RunBar
    label="Mark"
    running={isRunning}
    progress={marker.progress ?? 0}
    onstart={() => open.resume()}
    oncancel={() => marker.cancel()}
  />
{/if}
<Message text={open.problem ?? status} tone={open.problem ? 'wrong' : 'plain'} />
{#if view && lacksPython}
  <Message
    text="Python did not load, so the programs in Python are not marked. Check your connection and mark again. If that fails, try a newer browser."
    tone="wrong"
  />
  <div>
    <Button label="Mark again" icon="restart" onclick={() => book.markAgain(view.sheet.id)} />
  </div>
{/if}
