<script lang="ts">
  import type { Snippet } from 'svelte';
  import { count } from '$lib/words.ts';
  import Button from '../../controls/Button.svelte';
  import type { Runner } from '../runner.svelte.ts';
  import type { NotebookHistory } from '../storage/notebook-history.ts';
  import type { StateOf } from './cell-states.svelte.ts';
  import type { Commands } from './commands.svelte.ts';

  interface Props {
    history: NotebookHistory;
    runner: Runner;
    stateOf: StateOf;
    commands: Commands;
    children: Snippet;
  }

  let { history, runner, stateOf, commands, children }: Props = $props();

  const cells = $derived(history.current.cells);
  const code = $derived(
    cells.filter((cell) => cell.type === 'code').filter(({ source }) => source.trim() !== ''),
  );
  const states = $derived(code.map((cell) => stateOf(cell.id)));
  const failed = $derived(
    code.find(
      ({ outputs }, at) => states[at] === 'current' && outputs.some(({ type }) => type === 'error'),
    ),
  );
  const summary = $derived.by(() => {
    if (runner.running) return runner.doing;
    if (failed) return `Cell ${cells.indexOf(failed) + 1} has an error.`;
    if (states.includes('stopped')) return 'Stopped.';
    const stale = states.filter((state) => state === 'out-of-date').length;
    if (stale > 0) return `${count(stale, 'cell is', 'cells are')} out of date.`;
    return code.length > 0 && states.every((state) => state === 'current') ? 'Up to date.' : '';
  });
</script>

<div class="bar no-print" role="group" aria-label="The whole notebook">
  <div class="buttons">
    <Button
      label={runner.running ? 'Stop' : 'Run all'}
      icon={runner.running ? 'stop' : 'play'}
      look="primary"
      onclick={({ detail }) => detail > 1 || (runner.running ? runner.stop() : runner.runAll())}
    />
    <p role="status">
      {#if failed && !runner.running}
        <button type="button" class="text-button" onclick={() => commands.focus(failed.id)}>
          {summary}
        </button>
      {:else}{summary}{/if}
    </p>
    {#each [['undo', 'Undo', history.canUndo], ['redo', 'Redo', history.canRedo]] as const as [way, label, can] (way)}
      <Button
        {label}
        icon={way}
        iconOnly
        look="quiet"
        disabled={!can}
        onclick={() => commands.travel(way)}
      />
    {/each}
  </div>
  {#if runner.loading !== undefined}
    <progress value={runner.loading} aria-label={runner.doing}></progress>
  {/if}
  {@render children()}
</div>

<style>
  .bar {
    position: sticky;
    top: 0;
    z-index: 4;
    margin: 0 -1rem 1.2rem;
    padding: 0.5rem 1rem 0;
    background: var(--paper);
  }
  .buttons {
    display: flex;
    align-items: center;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .buttons > :global(.primary) {
    flex: none;
    width: 6.4rem;
  }
  p {
    flex: 1;
    min-width: 0;
    margin: 0 0 0 0.7rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .text-button {
    color: var(--rejected);
    text-align: left;
  }
  progress {
    position: absolute;
    top: 3.25rem;
    left: 1rem;
    width: calc(100% - 2rem);
    height: 0.5rem;
  }
</style>
