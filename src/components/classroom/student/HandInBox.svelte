<script lang="ts">
  import { untrack } from 'svelte';
  import { daysLate, momentAt } from '$lib/classroom/deadline.ts';
  import { writeHandIn } from '$lib/classroom/hand-in.ts';
  import type { Learner } from '$lib/classroom/model.ts';
  import { writtenIn } from '$lib/classroom/questions/question.ts';
  import { describeScore, timeInWords } from '$lib/classroom/rule-words.ts';
  import { ownTotal } from '$lib/classroom/student/own-total.ts';
  import type { Total } from '$lib/classroom/total.ts';
  import { recordsOf } from '$lib/progress/merge.ts';
  import { percent } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import { download } from '../../browser/files.ts';
  import { forgetRefusal, isStorageBlocked, mayHaveLostAnswers } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import CopyBox from '../../controls/CopyBox.svelte';
  import Message from '../../controls/Message.svelte';
  import { fileStem } from '../assigned.ts';
  import { now, ownZone } from '../own-clock.ts';
  import { noteHandIn, progressStoreOf } from './learners.ts';
  import { canShareFiles, shareFile } from './share-file.ts';

  /** `learner` is a new object after each change of progress, which keeps the text current. */
  let { learner, total }: { learner: Learner; total: Total } = $props();
  const canShare = canShareFiles();
  let asText = $state(false);
  let text = $state('');
  let hasShareFailed = $state(false);
  let mayBeMissing = $state(mayHaveLostAnswers());
  const { assignment, handedIn: last } = $derived(learner);
  const fileName = $derived(`${fileStem(`${learner.name} ${assignment.title}`)}.txt`);
  const work = $derived(JSON.stringify([learner.name, recordsOf(progressStoreOf(learner))]));

  const lastInWords = $derived.by(() => {
    if (!last) return undefined;
    const made = `Your last hand-in was made on ${timeInWords(last.at, ownZone())}, with a score of ${percent(last.share)}.`;
    const wasOnTime = daysLate(assignment, momentAt(last.at, ownZone())) === 0;
    const isEdited = writtenIn(assignment).some(({ id }) =>
      progressStoreOf(learner)
        .read(id)
        .attempts.some(({ at }) => at > last.at),
    );
    if (isEdited) return `${made} You have written more since then, so hand in again.`;
    if (percent(total.share) !== percent(last.share) && total.share > last.share)
      return `${made} Hand in again to get your new score.`;
    return wasOnTime && total.daysLate > 0
      ? `${made} It was on time. If your teacher has it, do not hand in again: a new one makes all the work late.`
      : made;
  });

  /** `note` is for when the text has left the page. */
  function handIn(): { text: string; note: () => void } {
    const [moment, store] = [now(), progressStoreOf(learner)];
    const handedIn = { at: moment.at, share: ownTotal(assignment, store.read, moment).share };
    const owner = learner;
    return {
      text: writeHandIn(learner, recordsOf(store), moment.date, moment.at),
      note: () => noteHandIn(owner, handedIn),
    };
  }

  function save(): void {
    const made = handIn();
    download(fileName, made.text, 'text/plain');
    made.note();
  }

  async function share(): Promise<void> {
    const made = handIn();
    const outcome = await shareFile(fileName, made.text);
    hasShareFailed = outcome === 'failed';
    if (outcome === 'shared') made.note();
  }

  function writeText(): void {
    const made = handIn();
    text = made.text;
    made.note();
  }

  // Only new work makes a new text, so one that was made on time stays so while it is on show.
  $effect.pre(() => {
    if (asText && work) untrack(writeText);
  });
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
<p>
  {total.daysLate > 0 ? 'A hand-in made now is late, and earns' : 'A hand-in made now earns'}
  <b data-hand-in-total>{describeScore(assignment, total)}</b>{total.isPending ? ' so far.' : '.'}
</p>
<div class="row">
  {#if canShare}<Button label="Share the hand-in" icon="open" look="primary" onclick={share} />{/if}
  <Button
    label="Save the hand-in"
    icon="save"
    look={canShare ? undefined : 'primary'}
    onclick={save}
  />
  <Button label="Copy it as text" aria-expanded={asText} onclick={() => (asText = !asText)} />
</div>
{#if asText}<CopyBox label="Your hand-in" {text} rows={6} immediately />{/if}
<Message
  text={hasShareFailed
    ? 'This device could not share the file. Save it, or copy it as text.'
    : lastInWords}
  tone={hasShareFailed ? 'wrong' : 'plain'}
/>
