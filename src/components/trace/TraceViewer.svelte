<script lang="ts">
  import { untrack } from 'svelte';
  import { narrateStep } from '$lib/program-trace/narrate.ts';
  import type { TraceState } from '$lib/program-trace/reader.ts';
  import Code from '../code/Code.svelte';
  import Player from '../player/Player.svelte';
  import Printed from './Printed.svelte';
  import type { TracedRun } from './trace-program.ts';
  import Variables from './Variables.svelte';

  interface Props {
    /** It is read once: a new run needs a new viewer. */
    traced: TracedRun;
    /** True when a button asked for it, and not when it follows from a failed test. */
    takesFocus?: boolean;
  }

  let { traced, takesFocus = false }: Props = $props();
  const { source, reader, opening, keySteps, Drawing, drawingProps } = untrack(() => traced);
  const steps = Array.from({ length: reader.length }, (_, at) => ({ label: 'step', at }));
  const prints = reader.at(reader.length - 1).printed.length > 0;

  let index = $state(opening.step);
  let missed: { line: number; at: number } | undefined = $state.raw();
  const now: TraceState = $derived(reader.at(index));

  const narrate = ({ at }: { at: number }): string =>
    at === opening.remark?.step ? opening.remark.reason : narrateStep(reader, reader.at(at));

  function runTo(line: number, seek: (step: number) => void): void {
    const step = reader.nextOnLine(line, index) ?? reader.nextOnLine(line, -1);
    if (step === undefined) missed = { line, at: index };
    else seek(step);
  }

  function comeIntoView(root: HTMLElement): void {
    if (!takesFocus) return;
    root.querySelector<HTMLElement>('.player')?.focus({ preventScroll: true });
    root.scrollIntoView({ block: 'nearest' });
  }
</script>

<div
  class={['trace-viewer', { drawn: Drawing }]}
  data-event={now.event}
  data-blamed={index === opening.remark?.step || undefined}
  style:--lines={source.trimEnd().split('\n').length}
  {@attach comeIntoView}
>
  <Player
    {steps}
    bind:index
    {narrate}
    label="Your program, step by step"
    autoplay={opening.plays}
    isKeyMoment={({ at }) => keySteps.has(at)}
    stepOver={(from) => reader.stepOver(from)}
  >
    {#snippet drawing()}
      {#if Drawing}
        <svelte:boundary>
          <Drawing {...drawingProps} {reader} state={now} {source} />
          {#snippet failed()}<p>These values cannot be drawn.</p>{/snippet}
        </svelte:boundary>
      {/if}
    {/snippet}
    {#snippet panes(seek)}
      <div class="trace-code">
        <Code
          source={source.trimEnd()}
          language={reader.language}
          lit={now.line}
          numbered
          scrollLabel="Your program"
          pickLabel={(line) => `Run to line ${line}`}
          onpick={(line) => runTo(line, seek)}
        />
        <small role="status">
          {missed?.at === index
            ? `Line ${missed.line} never runs on this input.`
            : 'Pick a line to run to it.'}
        </small>
      </div>
      <div class={['trace-values', { prints }]}>
        <Variables {now} />
        {#if prints}<Printed lines={now.printed} />{/if}
      </div>
    {/snippet}
  </Player>
</div>

<style>
  .trace-viewer {
    min-width: 0;
    scroll-margin: 0.5rem;
  }
  .trace-viewer > :global(.player) {
    grid-template-areas: 'drawing' 'code' 'narration' 'transport' 'values';
    gap: 0.35rem 1rem;
  }
  .trace-viewer :global(.player-drawing) {
    grid-area: drawing;
  }
  .trace-viewer :global(.narration) {
    grid-area: narration;
    padding-block: 0.35rem;
    font-size: 0.9rem;
  }
  .trace-viewer :global(.transport) {
    grid-area: transport;
  }
  .trace-viewer :global(.transport-buttons .button) {
    min-width: 2.5rem;
  }
  .trace-viewer:is([data-event='error'], [data-blamed])
    :global(:is(.narration, .code-lines li[aria-current])) {
    border-left-color: var(--rejected);
    background: var(--rejected-wash);
  }
  .trace-code,
  .trace-values {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
  }
  .trace-code {
    --code-size: 0.76rem;
    grid-area: code;
    max-height: 11rem;
    padding: 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  .trace-viewer:not(.drawn) .trace-code {
    max-height: 22rem;
  }
  .trace-code > :global(ol) {
    flex: 1 1 auto;
    min-height: 0;
  }
  .trace-code small {
    padding-left: 0.5rem;
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .trace-values {
    grid-area: values;
    height: 9.5rem;
  }
  .trace-values.prints {
    height: 13rem;
  }
  @container panel (width >= 40rem) {
    .trace-viewer > :global(.player) {
      grid-template:
        'code drawing' auto 'code values' 1fr 'narration narration' auto 'transport transport' auto / minmax(
          0,
          1fr
        )
        minmax(0, 1fr);
    }
    .trace-code,
    .trace-viewer:not(.drawn) .trace-code {
      --code-size: 0.8rem;
      min-height: min(var(--lines) * 24px + 2rem, 24rem);
      max-height: none;
      contain: size;
    }
    .trace-values,
    .trace-values.prints {
      height: auto;
      min-height: 13.5rem;
      contain: size;
    }
  }
</style>
