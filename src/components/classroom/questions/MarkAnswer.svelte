<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { MarkedClassProps } from '$lib/classroom/book/marked-class.ts';
  import { MAX_COMMENT } from '$lib/classroom/book/notes.ts';
  import { isWaiting, type AnswerToMark } from '$lib/classroom/questions/answers-to-mark.ts';
  import { answerStamp, readMark } from '$lib/classroom/questions/hand-marks.ts';
  import { formatPoints } from '$lib/classroom/rule-words.ts';
  import { explain } from '$lib/input-error.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import WrittenAnswerText from './WrittenAnswerText.svelte';

  interface Props extends Pick<MarkedClassProps, 'onchange'> {
    item: string;
    /** This component is made afresh for each answer. */
    shown: AnswerToMark;
    outOf: number;
    usedComments: readonly string[];
    onnext: (wasWaiting: boolean) => void;
  }

  let { item, shown, outOf, usedComments, onchange, onnext }: Props = $props();
  const id = $props.id();
  const opening = untrack(() => ({ ...shown, item }));
  const saved = {
    mark: opening.points === undefined ? '' : String(Number(opening.points.toFixed(2))),
    comment: opening.comment.replace(/\s*\n\s*/g, ' '),
  };
  let mark = $state(saved.mark);
  let comment = $state(saved.comment);
  let problem: string | undefined = $state();
  let markField: HTMLInputElement;

  // After the dialog has opened, which takes the focus for itself.
  onMount(() => queueMicrotask(pointAtMark));

  function pointAtMark(): void {
    markField?.focus({ preventScroll: true });
    markField?.select();
  }

  /** Saves what has been typed, and says whether it could. `confirms` saves an unchanged mark too. */
  export function keep(confirms = false): boolean {
    const { rowId, item, answer } = opening;
    if (comment !== saved.comment)
      onchange(rowId, { field: 'comments', item, value: comment.trim() });
    saved.comment = comment;
    if (mark === saved.mark && !confirms) return true;
    try {
      const value = mark.trim() === '' && !confirms ? undefined : readMark(mark, outOf);
      onchange(rowId, { field: 'points', item, value, stamp: answerStamp(answer) });
    } catch (error) {
      problem = explain(error);
      return false;
    }
    saved.mark = mark;
    problem = undefined;
    return true;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (keep(true)) onnext(isWaiting(opening));
    else pointAtMark();
  }

  /** The second click of two would land on the next student's answer. */
  function give(points: number, event: MouseEvent): void {
    if (event.detail > 1) return;
    mark = String(points);
    submit(event);
  }
</script>

<svelte:window onpagehide={() => keep()} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (a held Enter must not run through the class) -->
<form
  class="stack"
  onsubmit={submit}
  onkeydown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
>
  {#if shown.state === 'changed'}
    <Message
      tone="hint"
      text="This answer has changed since you marked it. Confirm or change its mark."
    />
  {/if}
  <div id="{id}-answer"><WrittenAnswerText answer={shown.answer} /></div>
  <div class="row end">
    <label class="field">
      Mark, out of {formatPoints(outOf)}
      <input
        type="text"
        inputmode="decimal"
        size="6"
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby="{id}-answer"
        bind:value={mark}
        bind:this={markField}
        onchange={() => keep()}
      />
    </label>
    <label class="field comment">
      Comment (optional)
      <input
        type="text"
        dir="auto"
        list="{id}-comments"
        autocomplete="off"
        maxlength={MAX_COMMENT}
        bind:value={comment}
        onchange={() => keep()}
      />
    </label>
    <datalist id="{id}-comments">
      {#each usedComments as used (used)}<option value={used}></option>{/each}
    </datalist>
  </div>
  <div class="row">
    <Button type="submit" label="Save and go on" look="primary" />
    <Button label="None" onclick={(event) => give(0, event)} />
    <Button label="Half" onclick={(event) => give(outOf / 2, event)} />
    <Button label="Full" onclick={(event) => give(outOf, event)} />
  </div>
  <Message text={problem} tone="wrong" />
  <small>
    Type a mark and press Enter. Tab goes to the comment. Page Up and Page Down change student.
  </small>
</form>

<style>
  .comment {
    flex: 1 1 14rem;
  }
</style>
