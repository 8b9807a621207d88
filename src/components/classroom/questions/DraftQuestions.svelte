<script lang="ts">
  import type { OwnQuestion } from '$lib/classroom/questions/question.ts';
  import { quote } from '$lib/words.ts';
  import { sitePath } from '../../browser/address.ts';
  import Button from '../../controls/Button.svelte';
  import Offer from '../../controls/Offer.svelte';
  import { KIND_NAMES } from '../../exercise/kinds.ts';

  interface Props {
    questions: readonly OwnQuestion[];
    /** Called before a link leads to the question's page, which reads the stored draft. */
    onleave: () => void;
  }

  let { questions = $bindable(), onleave }: Props = $props();
  const page = sitePath('/teach/question/');
  let removal: { title: string; from: typeof questions; to: typeof questions } | undefined =
    $state.raw();

  function remove(question: OwnQuestion): void {
    const to = questions.filter((each) => each !== question);
    removal = { title: question.title, from: questions, to };
    questions = to;
  }

  function moveUp(index: number): void {
    const moved = [...questions];
    [moved[index - 1], moved[index]] = [moved[index], moved[index - 1]];
    questions = moved;
  }
</script>

<div id="own-questions" class="stack" role="group" aria-label="Your own questions">
  {#if questions.length > 0}
    <div class="checklist">
      <p>Your own questions</p>
      <ul>
        {#each questions as question, index (question.id)}
          {const { id, title, kind, words } = $derived(question)}
          <li>
            <a href="{page}#edit={id}" onclick={onleave}>
              <bdi>{title}</bdi>
              <small>{KIND_NAMES[kind]} · change or try it</small>
              {#if words}<small class="words" dir="auto">{words}</small>{/if}
            </a>
            {#if index > 0}
              <Button
                label="Move {title} up"
                icon="up"
                iconOnly
                look="quiet"
                onclick={() => moveUp(index)}
              />
            {/if}
            <Button
              label="Remove {title}"
              icon="close"
              iconOnly
              look="quiet"
              onclick={() => remove(question)}
            />
          </li>
        {/each}
      </ul>
    </div>
  {/if}
  <Offer
    text={removal?.to === questions ? `You removed ${quote(removal.title)}.` : undefined}
    action={{ label: 'Put it back', run: () => (questions = removal?.from ?? questions) }}
  />
  <a href={page} onclick={onleave}>Add a question of your own</a>
</div>

<style>
  li > a {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .words {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .stack > a {
    align-self: start;
  }
</style>
