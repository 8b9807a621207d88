<script lang="ts">
  import { onMount } from 'svelte';
  import { countPoints } from '$lib/classroom/rule-words.ts';
  import { exampleInputs } from '$lib/exercise/example-inputs.ts';
  import { paperQuestions } from '$lib/exercise/paper.ts';
  import type { Language } from '$lib/exercise/program.ts';
  import { workedAnswer } from '$lib/exercise/replay.ts';
  import Code from '../../code/Code.svelte';
  import type { View } from '../../exercise/host.ts';
  import { KIND_NAMES } from '../../exercise/kinds.ts';
  import Prompt from '../../exercise/Prompt.svelte';
  import KeyAnswer from './KeyAnswer.svelte';
  import type { PaperItem } from './paper-items.ts';

  interface Props {
    item: PaperItem;
    /** A written question with no picture has none. */
    view?: View;
    seed: number;
    number: number;
    isKey: boolean;
    language: Language;
    stamp: string;
    ondrawn: () => void;
  }

  let { item, view, seed, number, isKey, language, stamp, ondrawn }: Props = $props();
  onMount(() => ondrawn());
  const { question: own, points } = $derived(item);
  const definition = $derived(view?.definition);
  const instance = $derived(definition?.kind === 'code' ? undefined : definition?.generate(seed));
  const { title, kind } = $derived(own ?? (definition as View['definition']));
</script>

{#snippet ruled(lines: number)}<div>
    {#each { length: lines }, line (line)}<div class="ruled"></div>{/each}
  </div>{/snippet}

<section class="stack">
  <header>
    <h3>
      {number}. <bdi>{title}</bdi>
      <small>{KIND_NAMES[kind]}{points === undefined ? '' : ` · ${countPoints(points)}`}</small>
    </h3>
    <small class="stamp">{stamp}</small>
  </header>
  {#if own?.words}<p dir="auto" style:white-space="pre-wrap">{own.words}</p>{/if}
  {#if definition && kind !== 'written'}
    <p class="prompt">
      <Prompt
        text={definition.kind === 'code'
          ? definition.languages[language].prompt
          : definition.prompt(instance)}
      />
    </p>
  {/if}
  {#if !view || kind === 'written'}
    {#if view && 'board' in view}{@render view.board({ instance, done: [], onPaper: true })}{/if}
    {#if isKey}<p><b>Mark this one by hand.</b></p>{:else}{@render ruled(8)}{/if}
  {:else if 'board' in view}
    {const exercise = $derived(view.definition)}
    {#if exercise.kind === 'predict'}
      {@render view.board({ instance, done: [], onPaper: true })}
      <ol type="a">
        {#each paperQuestions(exercise, instance) as part, step (step)}
          {const { question, choices } = $derived(part)}
          <li>
            <p class="question">{question}</p>
            {#if isKey}
              <KeyAnswer {...part} />
            {:else if choices.length > 0}
              <p class="row">
                {#each choices as choice, index (index)}<span class="option">{choice}</span>{/each}
              </p>
            {:else}{@render ruled(1)}{/if}
          </li>
        {/each}
      </ol>
    {:else if isKey}
      {const steps = $derived(paperQuestions(exercise, instance))}
      {@render view.board({
        instance,
        done: workedAnswer(exercise, instance).map(({ move }) => move),
      })}
      {#if steps.some(({ accepted }) => accepted.length > 1)}
        <p>
          <b>One answer among many.</b> Each step lists every right move after the steps that this key
          takes.
        </p>
      {/if}
      <ol>
        {#each steps as part, step (step)}
          <li><KeyAnswer {...part} /></li>
        {/each}
      </ol>
    {:else}
      {@render view.board({ instance, done: [] })}
      <p class="question">Write down each step. To begin: {exercise.question(instance, [])}</p>
      {@render ruled(3)}
    {/if}
  {:else if 'editor' in view}
    {const build = $derived(
      isKey ? view.definition.modelBuild(instance) : view.definition.start(instance),
    )}
    {@render view.editor({ instance, build })}
    {#if isKey}
      <p>
        <b>One answer among many: {view.definition.describe(instance, build)}</b> · {view.definition.judge(
          instance,
          build,
        ).message}
      </p>
    {:else}{@render ruled(4)}{/if}
  {:else}
    {const [input] = $derived(exampleInputs(view.definition, seed))}
    {const { starter, solution } = $derived(view.definition.languages[language])}
    {#if !isKey}{@render view.example?.()}{/if}
    {#if isKey}<p><b>One answer among many.</b> Any program that does the task is right.</p>{/if}
    <div class="program code-cell">
      <Code source={(isKey ? solution : starter).trimEnd()} {language} />
    </div>
    {#if isKey}{@render view.draw({
        input,
        answer: view.definition.modelAnswer(input),
      })}{:else}{@render ruled(8)}{/if}
  {/if}
</section>

<style>
  section {
    margin-top: 1.4rem;
    break-inside: avoid;
    container: panel / inline-size;
    print-color-adjust: exact;
  }
  /* Small enough for two questions to share a page. */
  @media print {
    section {
      zoom: 0.8;
    }
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1rem;
  }
  h3,
  section > p {
    margin: 0;
  }
  small {
    font-family: var(--font-ui);
    font-weight: 400;
  }
  li p {
    margin: 0.25rem 0;
  }
  .ruled {
    height: 1.9rem;
    border-bottom: 1px solid var(--line);
  }
  .option {
    margin-right: 1rem;
  }
  .option::before {
    display: inline-block;
    width: 0.8rem;
    height: 0.8rem;
    margin-right: 0.4rem;
    border: 1px solid;
    border-radius: 50%;
    content: '';
  }
</style>
