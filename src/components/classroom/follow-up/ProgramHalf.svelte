<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import { narrateStep } from '$lib/program-trace/narrate.ts';
  import Code from '../../code/Code.svelte';
  import type { TracedRun } from '../../trace/trace-program.ts';
  import Variables from '../../trace/Variables.svelte';
  import SlideHalf from './SlideHalf.svelte';

  interface Props {
    isRight: boolean;
    isShown: boolean;
    source: string;
    language: Language;
    traced?: TracedRun;
    /** Undefined while the program is only being read, when it has all the room. */
    at?: number;
  }

  let { isRight, isShown, source, language, traced, at }: Props = $props();
  const heading = $derived(isRight ? 'A right program' : 'One student’s program');
  const isRunning = $derived(at !== undefined);
  const now = $derived(traced?.reader.at(at ?? traced.reader.callStep ?? 0));
  const said = $derived(isRunning && traced && now ? narrateStep(traced.reader, now) : '');
</script>

<SlideHalf {isRight} {heading} {isShown} {said} longest={traced && '…'} isOneLine>
  <div class={['program', { running: isRunning }]}>
    {#if isShown}
      <div class="code">
        <Code
          source={source.trimEnd()}
          {language}
          lit={isRunning ? now?.line : undefined}
          numbered
          scrollLabel={heading}
        />
      </div>
    {/if}
    {#if traced && now}
      {const { Drawing, drawingProps, reader } = $derived(traced)}
      <div class={['values', { drawn: Drawing }]}>
        {#if Drawing}
          <svelte:boundary>
            <Drawing {...drawingProps} {reader} state={now} {source} />
            {#snippet failed()}<Variables {now} />{/snippet}
          </svelte:boundary>
        {:else}<Variables {now} />{/if}
      </div>
    {/if}
  </div>
</SlideHalf>

<style>
  .program {
    display: grid;
    flex: 1;
    grid-template: minmax(11rem, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
    min-height: var(--program-height);
  }
  .code {
    display: flex;
    grid-area: 1 / 1 / 3;
    flex-direction: column;
    padding: 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    contain: size;
  }
  .running .code {
    grid-row: 1;
  }
  /* Laid out from the start, so that the slide keeps its size. */
  .values {
    grid-area: 2 / 1;
    visibility: hidden;
  }
  .running .values {
    visibility: visible;
  }
  .values:not(.drawn) {
    display: flex;
    height: 10rem;
  }
</style>
