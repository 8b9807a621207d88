<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import type { CodeCell } from '$lib/notebook/notebook.ts';
  import type { Scalar, StoredOutput } from '$lib/notebook/outputs.ts';
  import Button from '../../controls/Button.svelte';
  import type { CursorPlace } from '../editor/cell-editor.ts';
  import CellEditor from '../editor/CellEditor.svelte';
  import Outputs from '../outputs/Outputs.svelte';
  import { STATE_WORDS, type Runner } from '../runner.svelte.ts';
  import StoredOutputView from '../text/StoredOutputView.svelte';
  import type { StateOf } from './cell-states.svelte.ts';
  import CellMenu from './CellMenu.svelte';
  import type { Commands } from './commands.svelte.ts';

  interface Props {
    cell: CodeCell;
    language: Language;
    label: string;
    isNear: boolean;
    otherSources: () => string[];
    runner: Runner;
    stateOf: StateOf;
    commands: Commands;
  }

  let { cell, language, label, isNear, otherSources, runner, stateOf, commands }: Props = $props();
  const MOST_OUTPUTS = 300;
  let editor: CellEditor;
  let results: HTMLElement | undefined = $state();

  const standing = $derived(stateOf(cell.id));
  const outputs = $derived(runner.outputsOf(cell));
  const hasRun = $derived(runner.hasRun(cell.id));
  const isBusy = $derived(standing === 'running' || standing === 'waiting');
  const error = $derived(outputs.find((output) => output.type === 'error'));
  const words = $derived(
    standing === 'waiting' && runner.loading !== undefined ? runner.doing : STATE_WORDS[standing],
  );

  export const edit = (at?: CursorPlace): void => editor.focus(at);

  function runOrStop({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (isBusy) runner.stop();
    else runner.runTo(cell.id);
  }

  const choose = (label: string, value: Scalar): void => commands.choose(cell.id, label, value);

  // New outputs above a slider must not move it from under the reader's hand.
  $effect.pre(() => {
    const control = outputs.length > 0 && document.activeElement?.closest('[data-output=control]');
    if (!control || !results?.contains(control)) return;
    const top = (): number => control.getBoundingClientRect().top;
    const before = top();
    requestAnimationFrame(() => control.isConnected && scrollBy(0, top() - before));
  });
</script>

{#snippet stored(output: StoredOutput)}<StoredOutputView {output} />{/snippet}

<div class="box" data-state={standing}>
  <CellEditor
    bind:this={editor}
    source={cell.source}
    {language}
    {label}
    {otherSources}
    eager={isNear}
    faultLine={standing === 'current' ? error?.line : undefined}
    onchange={(source) => commands.type(cell.id, source)}
    onrun={(after) => commands.run(after)}
    onescape={() => commands.focus(cell.id)}
    onleave={(by) => commands.step(by, true)}
  />
  <div class={['strip', { 'no-print': !words }]}>
    <Button
      label={isBusy ? 'Stop' : 'Run'}
      icon={isBusy ? 'stop' : 'play'}
      look="quiet"
      onclick={runOrStop}
    />
    <span class="state">{words}</span>
    <CellMenu type="code" {commands} />
  </div>
  {#if outputs.length > 0}
    <div class="results" bind:this={results}>
      <Outputs
        outputs={outputs.slice(0, MOST_OUTPUTS)}
        {stored}
        onchoose={hasRun ? choose : undefined}
      />
      {#if outputs.length > MOST_OUTPUTS}
        <small>{`Only the first ${MOST_OUTPUTS} outputs are shown.`}</small>
      {/if}
      {#if !hasRun && outputs.some(({ type }) => type === 'control')}
        <small class="no-print">Run this cell to use its sliders and choices.</small>
      {/if}
    </div>
  {/if}
</div>

<style>
  .box {
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: var(--card);
    box-shadow: 0 10px 22px -20px light-dark(#5a4a2a, #000);
  }
  .strip {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.1rem 0.2rem;
  }
  .strip :global(.button) {
    min-height: 2.2rem;
  }
  .strip > :global(.button.button) {
    justify-content: start;
    width: 4.9rem;
    padding-inline: 0.5rem;
    color: var(--accent);
  }
  .state {
    flex: 1;
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.1;
  }
  .results {
    padding: 0.8rem 0.9rem;
    border-top: 1px solid var(--line);
    border-radius: 0 0 0.7rem 0.7rem;
  }
  .box:not([data-state='current'], [data-state='running']) > .results {
    border-top-style: dashed;
  }
  .box:is([data-state='out-of-date'], [data-state='stopped'], [data-state='blocked']) {
    .state {
      color: var(--current);
      font-weight: 650;
    }
    > .results {
      border-top-color: var(--current);
      background: repeating-linear-gradient(135deg, var(--well) 0 1px, transparent 1px 7px);
      filter: saturate(0.35);
    }
  }
  @media (width < 40rem) {
    .box {
      margin-inline: -0.3rem;
    }
    .results {
      padding-inline: 0.6rem;
    }
  }
  @media print {
    .box {
      box-shadow: none;
      print-color-adjust: exact;
    }
    .strip > :global(.button) {
      display: none;
    }
    .strip {
      padding: 0 0.9rem 0.4rem;
    }
  }
</style>
