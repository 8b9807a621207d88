<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Example } from '$lib/classroom/follow-up/common-mistakes.ts';
  import { ownWorkFirst } from '$lib/classroom/follow-up/wrong-program.ts';
  import { nameIn } from '$lib/exercise/language.ts';
  import { quoteArgument, quoteValue } from '$lib/exercise/spell.ts';
  import Message from '../../controls/Message.svelte';
  import type { CodeView } from '../../exercise/host.ts';
  import { comparePrograms, type Comparison } from './compare-programs.ts';
  import ProgramHalf from './ProgramHalf.svelte';
  import SlideSteps from './SlideSteps.svelte';

  interface Props {
    view: CodeView<unknown>;
    examples: readonly Example[];
    /** Which example to begin with. All these are read once. */
    choice: number;
    names: readonly string[];
    atEnd: boolean;
  }

  interface Frame {
    label: 'ask' | 'key' | 'line' | 'why' | 'both';
    sentence: string;
    wrong?: number;
    right?: number;
  }

  let { view, examples, choice, names, atEnd }: Props = $props();
  const stopper = new AbortController();
  const comparing = untrack(() => {
    const all = ownWorkFirst(view.definition, examples);
    const inTurn = [...all.slice(choice), ...all.slice(0, choice)];
    return comparePrograms(view, inTurn, names, stopper.signal);
  });
  onDestroy(() => stopper.abort());

  function callIn({ grade: { failure }, language }: Comparison): string | undefined {
    if (!failure) return undefined;
    const { definition } = view;
    const show = (value: unknown): string => quoteValue(value, language, 160);
    const args = definition.args(failure.input).map((each) => quoteArgument(each, language, show));
    return `${nameIn(language, definition.functionName)}(${args.join(', ')})`;
  }

  function framesOf({ grade, runs }: Comparison): Frame[] {
    const remark = runs?.wrong.opening.remark;
    const steps = (runs?.steps ?? []).map((step, at, all): Frame => {
      const isBlamed = step.wrong === remark?.step;
      const isLast = at === all.length - 1;
      if (isLast) return { ...step, label: 'why', sentence: `✗ ${grade.verdict.message}` };
      return {
        ...step,
        sentence: isBlamed
          ? `✗ ${remark?.reason}`
          : 'Both run on this input. Where do they differ?',
      };
    });
    return [
      { label: 'ask', sentence: 'Read this program. What goes wrong?' },
      ...steps,
      {
        label: 'both',
        sentence: runs ? 'Which lines would you change?' : `✗ ${grade.verdict.message}`,
      },
    ];
  }
</script>

{#await comparing}
  <div aria-busy="true"><Message text="Running the program…" /></div>
{:then comparison}
  {#if comparison}
    {const { source, solution, language, runs } = $derived(comparison)}
    {const call = $derived(callIn(comparison))}
    {#if call}<p class="task">It fails on <code translate="no">{call}</code></p>{/if}
    <SlideSteps
      steps={framesOf(comparison)}
      {atEnd}
      isStop={({ label }) => label !== 'line'}
      narrate={({ sentence }) => sentence}
    >
      {#snippet drawing({ label, wrong, right })}
        <div class="halves" style:--answer-size="1.05rem">
          <ProgramHalf
            isRight={false}
            isShown
            {source}
            {language}
            traced={runs?.wrong}
            at={wrong}
          />
          <ProgramHalf
            isRight
            isShown={label !== 'ask'}
            source={solution}
            {language}
            traced={runs?.right}
            at={right}
          />
        </div>
      {/snippet}
    </SlideSteps>
  {:else}
    <Message text="With the names taken out, no program makes this mistake, so none is shown." />
  {/if}
{:catch}
  <Message
    tone="wrong"
    text="The program could not be run. Check your connection, and come back to this slide."
  />
{/await}
