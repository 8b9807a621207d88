<script lang="ts">
  import type { Example } from '$lib/classroom/follow-up/common-mistakes.ts';
  import { buildFrames, stepFrames, type Side } from '$lib/classroom/follow-up/move-frames.ts';
  import type { BreakView, StepView } from '../../exercise/host.ts';
  import Prompt from '../../exercise/Prompt.svelte';
  import SlideHalf from './SlideHalf.svelte';
  import SlideSteps from './SlideSteps.svelte';

  interface Props {
    view: StepView<unknown, unknown> | BreakView<unknown, unknown>;
    example: Example;
    atEnd: boolean;
  }

  let { view, example, atEnd }: Props = $props();
  const LONG_ANSWER = 60;
  const { definition } = $derived(view);
  const instance = $derived(definition.generate(example.attempt.seed));
  const frames = $derived(
    definition.kind === 'break'
      ? buildFrames(definition, example)
      : stepFrames(definition, example),
  );
  /** Most predictions draw no answer, and two equal pictures would each be half the size. */
  const hasOneBoard = $derived(definition.kind === 'predict');
  const longest = $derived(
    frames
      .flatMap(({ wrong, right }) => [wrong.said ?? '', right.said ?? ''])
      .sort((a, b) => b.length - a.length)[0],
  );
</script>

{#snippet picture({ done, move }: Side)}
  <div class="picture">
    {#if 'board' in view}
      {@render view.board({ instance, done, wrong: move })}
    {:else}
      {@render view.editor({ instance, build: move })}
    {/if}
  </div>
{/snippet}

<p class="task"><Prompt text={definition.prompt(instance)} /></p>
<SlideSteps
  steps={frames}
  {atEnd}
  isStop={({ label }) => label !== 'before' && label !== 'after'}
  narrate={({ sentence }) => sentence}
>
  {#snippet drawing({ question, wrong, right })}
    <div class="asked steady">
      <p>{question}</p>
      {#each frames as frame, at (at)}<p data-ghost={frame.question}></p>{/each}
    </div>
    {#if hasOneBoard}<div class="alone">{@render picture(right.said ? right : wrong)}</div>{/if}
    <div class="halves" style:--answer-size={longest.length > LONG_ANSWER ? '1rem' : undefined}>
      {#each [wrong, right] as side, at (at)}
        <SlideHalf
          isRight={at > 0}
          heading={at > 0 ? 'A right answer' : 'One student’s answer'}
          isShown={side.said !== undefined}
          said={side.said}
          {longest}
        >
          {#if !hasOneBoard}{@render picture(side)}{/if}
        </SlideHalf>
      {/each}
    </div>
  {/snippet}
</SlideSteps>

<style>
  .picture {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  /* Nobody answers here, so the board's own controls would only take room. */
  .picture :global(:has(> .button[aria-disabled='true']):not(:has(svg:not(.icon)))) {
    display: none;
  }
  .asked {
    margin-bottom: 0.5rem;
    font-size: calc(var(--sentence-size) * 0.9);
    font-weight: 650;
    line-height: 1.25;
  }
  .alone {
    max-width: 56rem;
    margin: 0 auto 0.5rem;
    container: panel / inline-size;
  }
</style>
