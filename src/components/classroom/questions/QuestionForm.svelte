<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_QUESTION_TITLE, MAX_WORDS } from '$lib/classroom/questions/question.ts';
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import { NO_DRAFT, questionDraftSchema, withQuestion } from '$lib/classroom/setting/draft.ts';
  import { hashText } from '$lib/hash.ts';
  import { explain } from '$lib/input-error.ts';
  import { count, formatNumber } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import { browserStore, isStorageBlocked, recall, remember } from '../../browser/storage.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import { freshId } from '../student/learners.ts';
  import { recallDraft, rememberDraft } from '../teacher/stored-draft.ts';
  import QuestionChoice from './QuestionChoice.svelte';
  import type { QuestionSource } from './question-source.ts';
  import TryQuestion from './TryQuestion.svelte';

  const source: QuestionSource = $props();
  const { offers, edited } = untrack(() => ({ ...source }));
  const KEY = 'draft-question';
  const id = edited?.id ?? `own-${freshId()}`;
  const address = hashText(location.hash);
  const fitting = offers.filter(({ on }) => on);
  const kept = recall(KEY, questionDraftSchema);
  const opening = {
    address,
    isWritten: edited ? edited.kind === 'written' : fitting.length === 0,
    exercise: (edited ? edited.on?.exercise : fitting[0]?.exercise.id) ?? '',
    title: edited?.title ?? '',
    words: edited?.words ?? '',
  };
  const typed = $state(kept?.address === address ? kept : opening);
  let refusal: string | undefined = $state();
  let asked = $state(false);

  const offer = $derived(fitting.find(({ exercise }) => exercise.id === typed.exercise));
  const kind = $derived(typed.isWritten || !offer ? 'written' : offer.exercise.kind);
  const usualTitle = $derived(
    kind === 'written' ? 'In your own words' : (offer?.exercise.title ?? ''),
  );
  const question: OwnQuestion = $derived({
    id,
    kind,
    title: typed.title.trim() || usualTitle,
    words: typed.words.trim(),
    ...(offer && { on: offer.on }),
  });
  const excess = $derived(question.words.length - MAX_WORDS);
  const problem = $derived.by(() => {
    if (excess > 0)
      return `A question holds ${formatNumber(MAX_WORDS)} characters. Take out ${count(excess, 'character')}.`;
    return asked && kind === 'written' && !question.words ? 'Write your question first.' : refusal;
  });

  $effect(() => {
    if (typed.words !== opening.words || typed.title !== opening.title || kept?.address === address)
      remember(KEY, typed);
  });

  function add(event: SubmitEvent): void {
    event.preventDefault();
    [asked, refusal] = [true, undefined];
    if (problem) return;
    try {
      rememberDraft(withQuestion(recallDraft() ?? NO_DRAFT, question));
    } catch (error) {
      refusal = explain(error);
      return;
    }
    if (isStorageBlocked()) {
      refusal =
        'This browser blocks storage, so the question cannot be carried to the homework’s page. Allow storage for this site, or use another browser.';
      return;
    }
    browserStore.remove(KEY);
    location.assign(sitePath('/teach/assign/#own-questions'));
  }
</script>

<form class="stack" onsubmit={add}>
  {#if offers.length > 0}
    <QuestionChoice {offers} bind:exercise={typed.exercise} bind:isWritten={typed.isWritten} />
  {/if}
  <label class="field">
    {kind === 'written' ? 'Your question' : 'Your words, shown above the task (optional)'}
    <textarea translate="no" class="words" rows="3" dir="auto" bind:value={typed.words}></textarea>
  </label>
  <label class="field">
    Title (optional)
    <input
      type="text"
      maxlength={MAX_QUESTION_TITLE}
      placeholder={usualTitle}
      dir="auto"
      bind:value={typed.title}
    />
  </label>
  <div>
    <Button
      type="submit"
      label={edited ? 'Save it in my homework' : 'Add it to my homework'}
      icon={edited ? 'check' : 'plus'}
      look="primary"
    />
  </div>
  <Message text={problem} tone="wrong" />
</form>
<TryQuestion {question} />
