<script lang="ts">
  import { flushSync, untrack, type Snippet } from 'svelte';
  import { withResult } from '$lib/notebook/page/edit.ts';
  import Button from '../../controls/Button.svelte';
  import { Runner } from '../runner.svelte.ts';
  import type { NotebookHistory } from '../storage/notebook-history.ts';
  import { cellStates } from './cell-states.svelte.ts';
  import CellView from './CellView.svelte';
  import { Commands } from './commands.svelte.ts';
  import { commandKeys } from './keys.ts';
  import NoticeLine from './NoticeLine.svelte';
  import type { Opener } from './opener.svelte.ts';
  import RunBar from './RunBar.svelte';
  import { settled } from './settled.svelte.ts';

  interface Props {
    history: NotebookHistory;
    opener: Opener;
    notices: Snippet;
    onshowkeys: () => void;
  }

  let { history, opener, notices, onshowkeys }: Props = $props();

  const DRAWN_AT_ONCE = 40;
  const runner = new Runner(
    () => history.current,
    (result) => history.record(withResult(history.current, result)),
  );
  const commands = untrack(() => new Commands(history, runner, opener));
  const oncommandkey = commandKeys(commands, {
    stop: () => runner.stop(),
    showKeys: () => onshowkeys(),
  });
  const { cells } = $derived(history.current);
  const language = settled(() => history.current.language);
  const stateOf = cellStates(runner, () => cells);
  let drawsAll = $state(false);

  export const insert = (code: string): void => commands.add('code', 'below', true, code);
  export const drawAll = (): void => flushSync(() => void (drawsAll = true));

  const sourcesBeside = (id: string): string[] =>
    cells.filter((cell) => cell.type === 'code' && cell.id !== id).map(({ source }) => source);
</script>

<svelte:window onbeforeprint={drawAll} />

<RunBar {history} {runner} {stateOf} {commands}>
  <NoticeLine
    notice={runner.problem ? { text: runner.problem, isProblem: true } : undefined}
    ondismiss={() => (runner.problem = undefined)}
  />
  {@render notices()}
</RunBar>
<div class="cells">
  {#each cells as cell, at (cell.id)}
    <CellView
      {cell}
      number={at + 1}
      language={language.current}
      drawsAtOnce={drawsAll || at < DRAWN_AT_ONCE}
      otherSources={() => sourcesBeside(cell.id)}
      {runner}
      {stateOf}
      {commands}
      {oncommandkey}
    />
  {/each}
</div>
<div class="row add no-print">
  {#each [['code', 'Add code'], ['markdown', 'Add text']] as const as [type, label] (type)}
    <Button
      {label}
      icon="plus"
      look="quiet"
      onclick={({ detail }) => detail > 1 || commands.add(type, 'last', true)}
    />
  {/each}
</div>

<style>
  /* Without this, a key in one cell has the browser place every cell again. */
  .cells {
    display: flow-root;
    contain: layout;
  }
  .add {
    justify-content: center;
  }
</style>
