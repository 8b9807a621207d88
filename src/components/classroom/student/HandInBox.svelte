<script lang="ts">
  import { writeHandIn } from '$lib/classroom/hand-in.ts';
  import type { Learner } from '$lib/classroom/model.ts';
  import { recordsOf } from '$lib/progress/merge.ts';
  import { sitePath } from '../../browser/address.ts';
  import { download } from '../../browser/files.ts';
  import { forgetRefusal, isStorageBlocked, mayHaveLostAnswers } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Message from '../../controls/Message.svelte';
  import { fileStem } from '../assigned.ts';
  import { progressStoreOf } from './learners.ts';

  /** `learner` is a new object after each change of progress, which keeps the text current. */
  let { learner }: { learner: Learner } = $props();
  let asText = $state(false);
  let mayBeMissing = $state(mayHaveLostAnswers());

  function handIn(): string {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    const date = local.toISOString().slice(0, 19).replace('T', ' ');
    return writeHandIn(learner, recordsOf(progressStoreOf(learner)), date);
  }

  function save(): void {
    download(
      `${fileStem(`${learner.name} ${learner.assignment.title}`)}.txt`,
      handIn(),
      'text/plain',
    );
  }
</script>

<h2>Hand in</h2>
<p>
  Nothing is sent from this page. Save your work as one file, or copy it as text, and give that to
  your teacher. It holds your answers and the programs that you ran. If you improve on it, hand in
  again.
</p>
{#if mayBeMissing}
  <Message
    tone="hint"
    text={isStorageBlocked()
      ? 'This browser cannot store your work. Answers that you gave on other pages may be missing from this hand-in. It holds only the scores shown above.'
      : 'This browser’s storage has been full. Answers that you gave in another tab may be missing from this hand-in. It holds only the scores shown above.'}
  />
  <p>
    If a score is missing, load your saved file at
    <a href={sitePath('/progress/')}>Your progress</a>, or do that exercise again in this tab.
  </p>
  <div class="row">
    <Button
      label="My scores are all there"
      onclick={() => (forgetRefusal(), (mayBeMissing = false))}
    />
  </div>
{/if}
<div class="row">
  <Button label="Save the hand-in" icon="save" look="primary" onclick={save} />
  <Button label="Copy it as text" aria-expanded={asText} onclick={() => (asText = !asText)} />
</div>
{#if asText}<CopyBox label="Your hand-in" text={handIn()} rows={6} immediately />{/if}
