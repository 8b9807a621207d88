<script lang="ts">
  import type { MarkedClassProps, NoteChange } from '$lib/classroom/book/marked-class.ts';
  import { pointsFor } from '$lib/classroom/model.ts';
  import {
    answersTo,
    isWaiting,
    nextWaiting,
    withChange,
  } from '$lib/classroom/questions/answers-to-mark.ts';
  import { writtenIn } from '$lib/classroom/questions/question.ts';
  import { count } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import Offer from '../../controls/Offer.svelte';
  import SheetDialog from '../book/SheetDialog.svelte';
  import MarkAnswer from './MarkAnswer.svelte';
  import QuestionPicture from './QuestionPicture.svelte';

  interface Props extends MarkedClassProps {
    /** Each row's name by its id, with namesakes told apart. */
    labels: ReadonlyMap<string, string>;
  }

  let { marked, onchange, labels }: Props = $props();
  /** The book saves later than a quick teacher types, so this sitting's notes are shown at once. */
  let given: readonly [rowId: string, change: NoteChange][] = $state.raw([]);
  const shown = $derived(
    given.reduce((all, [rowId, change]) => withChange(all, rowId, change), marked),
  );
  let opened: { id: string; rowId: string } | undefined = $state.raw();
  let form: MarkAnswer | undefined = $state();
  let dialog: SheetDialog | undefined = $state();

  const piles = $derived(
    writtenIn(marked.assignment)
      .map((question) => ({ question, answers: answersTo(shown, question.id) }))
      .filter(({ answers }) => answers.length > 0),
  );
  const waiting = $derived(piles.flatMap(({ answers }) => answers.filter(isWaiting)).length);
  const pile = $derived(piles.find(({ question }) => question.id === opened?.id));
  const place = $derived(pile?.answers.findIndex(({ rowId }) => rowId === opened?.rowId) ?? -1);

  function open(
    { question, answers } = piles.find((each) => each.answers.some(isWaiting)) ?? piles[0],
  ): void {
    opened = { id: question.id, rowId: (nextWaiting(answers) ?? answers[0]).rowId };
  }

  /** On to an answer that waits: of this question if there is one, else of the next. */
  function goOn(wasWaiting: boolean): void {
    if (!pile || !opened) return;
    const next =
      (!wasWaiting && pile.answers[place + 1]) || nextWaiting(pile.answers, opened.rowId);
    const other = piles.find((each) => each !== pile && each.answers.some(isWaiting));
    if (next) opened = { ...opened, rowId: next.rowId };
    else if (other) open(other);
    else dialog?.close();
  }

  function note(rowId: string, change: NoteChange): void {
    given = [...given, [rowId, change]];
    onchange(rowId, change);
  }

  function close(): void {
    form?.keep();
    [opened, given] = [undefined, []];
  }

  function step(by: number): void {
    const next = pile?.answers[place + by];
    if (next && opened && form?.keep()) opened = { ...opened, rowId: next.rowId };
  }

  function stepByKey(event: KeyboardEvent): void {
    const by = { PageUp: -1, PageDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }
</script>

{#if piles.length > 0}
  <Offer
    text={waiting > 0
      ? `${count(waiting, 'written answer is', 'written answers are')} waiting for your mark.`
      : 'Every written answer has its mark.'}
    action={{ label: waiting > 0 ? 'Mark written answers' : 'Read them again', run: () => open() }}
  />
{/if}
{#if pile && place >= 0}
  {const { question, answers } = $derived(pile)}
  {const left = $derived(answers.filter(isWaiting).length)}
  <SheetDialog
    label="Written answers"
    atTop
    bind:this={dialog}
    onkeydown={stepByKey}
    onclose={close}
  >
    <h2 dir="auto">{question.title}</h2>
    {#if piles.length > 1}
      <label class="inline-field">
        Question
        <select bind:value={() => piles.indexOf(pile), (at) => form?.keep() && open(piles[at])}>
          {#each piles as each, at (each.question.id)}
            <option value={at}>{at + 1}. {each.question.title}</option>
          {/each}
        </select>
      </label>
    {/if}
    <p class="own-words asked" dir="auto">{question.words}</p>
    {#if question.on}
      <details><summary>The picture</summary><QuestionPicture {question} /></details>
    {/if}
    <div class="row place">
      <Button
        label="Previous answer"
        icon="left"
        iconOnly
        disabled={place === 0}
        onclick={() => step(-1)}
      />
      <Button
        label="Next answer"
        icon="right"
        iconOnly
        disabled={place === answers.length - 1}
        onclick={() => step(1)}
      />
      <b dir="auto" translate="no">{labels.get(answers[place].rowId)}</b>
      <small>{`${place + 1} of ${answers.length} · ${left} to mark`}</small>
    </div>
    {#key opened}
      <MarkAnswer
        bind:this={form}
        item={question.id}
        shown={answers[place]}
        outOf={pointsFor(marked.assignment, question.id)}
        usedComments={[...new Set(answers.map(({ comment }) => comment).filter(Boolean))]}
        onchange={note}
        onnext={goOn}
      />
    {/key}
  </SheetDialog>
{/if}

<style>
  h2,
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  details {
    container: panel / inline-size;
  }
  .asked,
  details {
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .place {
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
  .place small {
    margin-left: auto;
  }
</style>
