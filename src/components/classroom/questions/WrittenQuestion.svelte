<script lang="ts">
  import { onMount } from 'svelte';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import {
    isAnswered,
    MAX_ANSWER,
    recordOfAnswer,
    writtenAnswer,
    type WrittenAnswer,
  } from '$lib/classroom/questions/written.ts';
  import type { ProgressStore } from '$lib/progress/progress-store.ts';
  import { NO_RECORD } from '$lib/progress/record.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import { askToPersist } from '../../browser/persistence.ts';
  import { isStorageBlocked } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';
  import Panel from '../../figure/Panel.svelte';
  import { announceProgress } from '../../progress/changes.ts';
  import { watchProgress } from '../../progress/current-store.ts';
  import QuestionPicture from './QuestionPicture.svelte';

  let { question, store }: { question: OwnQuestion; store: ProgressStore } = $props();
  const PAUSE_MILLISECONDS = 600;
  const { id, title, words } = $derived(question);
  let record = $state.raw(NO_RECORD);
  let ready = $state(false);
  let isKept = $state(true);
  /** What is in the box while it is over the limit. The beginning of it is saved. */
  let tooLong: string | undefined = $state();
  let pause: ReturnType<typeof setTimeout> | undefined;
  const answer = $derived(writtenAnswer(record.attempts));
  const isElsewhere = $derived(record.carried?.finished && !isAnswered(answer));

  const status = $derived.by(() => {
    if (!isAnswered(answer)) return 'Your teacher will mark this by hand.';
    return isKept
      ? 'Saved as you type. It reaches your teacher when you hand in.'
      : 'This browser cannot store it, so hand in before you close this page.';
  });

  onMount(() =>
    watchProgress(() => {
      record = store.read(id);
      ready = true;
    }),
  );

  /** Each key is stored, but the rest of the page, and a platform, hear only after a pause. */
  function save(next: (stored: WrittenAnswer) => WrittenAnswer): void {
    const before = store.read(id);
    const context = { learnerSeed: store.learnerSeed, id, now: Date.now() };
    record = recordOfAnswer(next(writtenAnswer(before.attempts)), before, context);
    store.write(id, record);
    isKept = !isStorageBlocked();
    clearTimeout(pause);
    pause = setTimeout(announce, PAUSE_MILLISECONDS);
  }

  function announce(): void {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    announceProgress();
  }

  function type(text: string): void {
    tooLong = text.length > MAX_ANSWER ? text : undefined;
    save(({ others }) => ({ text: text.slice(0, MAX_ANSWER), others }));
  }

  function use(other: string): void {
    tooLong = undefined;
    save(({ text, others }) => ({
      text: other,
      others: [text, ...others.filter((each) => each !== other)],
    }));
  }

  function discard(other: string): void {
    if (!confirm('Delete that other version? This cannot be undone.')) return;
    save(({ text, others }) => ({ text, others: others.filter((each) => each !== other) }));
  }
</script>

<svelte:window onpagehide={announce} />

<section
  {id}
  class="figure exercise"
  data-exercise={id}
  data-kind="written"
  data-finished={isAnswered(answer) || undefined}
>
  <Panel {id} {title} {ready}>
    {#snippet badge()}<span class="kind">{KIND_NAMES.written}</span>{/snippet}
    <p class="prompt own-words" dir="auto">{words}</p>
    <QuestionPicture {question} />
    {#if isElsewhere}
      <Message
        tone="hint"
        text="You wrote an answer in another browser, and it was too long for your learning platform to keep. Hand it in from that browser, or write it again here."
      />
    {/if}
    <label class="field">
      Your answer
      <textarea
        translate="no"
        class="words"
        rows="6"
        dir="auto"
        aria-invalid={tooLong !== undefined}
        bind:value={() => tooLong ?? answer.text, type}
        onchange={() => (announce(), void askToPersist())}></textarea>
    </label>
    <Message
      tone="wrong"
      text={tooLong &&
        `Only the first ${formatNumber(MAX_ANSWER)} characters are saved. Take out ${count(tooLong.length - MAX_ANSWER, 'character')}.`}
    />
    <small>{status}</small>
    {#each answer.others as other (other)}
      <details>
        <summary>Another version of your answer, from another device</summary>
        <div class="stack">
          <p class="own-words" dir="auto" translate="no">{other}</p>
          <div class="row">
            <Button label="Use this version" onclick={() => use(other)} />
            <Button label="Delete it" look="quiet" onclick={() => discard(other)} />
          </div>
        </div>
      </details>
    {/each}
  </Panel>
</section>
