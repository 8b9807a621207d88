<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Language } from '$lib/exercise/program.ts';
  import type { Cell } from '$lib/notebook/notebook.ts';
  import type { Runner } from '../runner.svelte.ts';
  import type { StateOf } from './cell-states.svelte.ts';
  import CodeCellView from './CodeCellView.svelte';
  import type { Commands, FocusRequest } from './commands.svelte.ts';
  import { afterRunFor } from './keys.ts';
  import { watchNearness } from './nearness.ts';
  import TextCellView from './TextCellView.svelte';

  interface Props {
    cell: Cell;
    number: number;
    language: Language;
    /** Otherwise it is plain text until it comes near the window. */
    drawsAtOnce: boolean;
    otherSources: () => string[];
    runner: Runner;
    stateOf: StateOf;
    commands: Commands;
    oncommandkey: (event: KeyboardEvent) => void;
  }

  let {
    cell,
    number,
    language,
    drawsAtOnce,
    otherSources,
    runner,
    stateOf,
    commands,
    oncommandkey,
  }: Props = $props();
  let element: HTMLElement;
  let code: CodeCellView | undefined = $state();
  let text: TextCellView | undefined = $state();
  /** Unknown until the cell has been laid out, and so has a height to keep. */
  let isNear: boolean | undefined = $state();
  let wasWanted = $state(false);

  const isDrawn = $derived(drawsAtOnce || wasWanted);
  const id = $derived(cell.id);
  const isSelected = $derived(commands.selectedId === id);
  const request = $derived(commands.request?.id === id ? commands.request : undefined);
  const kind = $derived(cell.type === 'code' ? 'code' : 'text');

  async function takeFocus({ inEditor, at }: FocusRequest): Promise<void> {
    commands.request = undefined;
    wasWanted = true;
    await tick();
    if (inEditor) return code ? code.edit(at) : text?.edit();
    element.focus({ preventScroll: true });
    text?.finish();
    await tick();
    const { top, bottom, height } = element.getBoundingClientRect();
    const isTall = height > innerHeight * 0.8;
    if (isTall && top < innerHeight * 0.7 && bottom > innerHeight * 0.3) return;
    element.scrollIntoView({ block: isTall ? 'start' : 'nearest' });
  }

  $effect(() => {
    if (request) untrack(() => takeFocus(request));
  });
  $effect(() =>
    watchNearness(element, (near) => {
      isNear = near;
      wasWanted ||= near;
    }),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    if (event.target === element) return oncommandkey(event);
    const after = afterRunFor(event);
    if (!after && event.key !== 'Escape') return;
    event.preventDefault();
    if (after) commands.run(after);
    else commands.focus(id);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a selected cell takes Jupyter's keys) -->
<div
  class={['cell', { selected: isSelected, far: isNear === false && isDrawn && !isSelected }]}
  role="group"
  aria-label="Cell {number}, {kind}"
  tabindex={isSelected || kind === 'text' ? 0 : -1}
  bind:this={element}
  onfocusin={() => commands.select(id)}
  onpointerdown={({ target }) => (target as Element).closest('button') && commands.select(id)}
  {onkeydown}
>
  {#if !isDrawn}
    <pre class={kind} translate="no">{cell.source.slice(0, 20_000)}</pre>
  {:else if cell.type === 'code'}
    <CodeCellView
      bind:this={code}
      {cell}
      {language}
      label="Code of cell {number}"
      isNear={isNear === true}
      {otherSources}
      {runner}
      {stateOf}
      {commands}
    />
  {:else}
    <TextCellView bind:this={text} {cell} label="Text of cell {number}" {isSelected} {commands} />
  {/if}
</div>

<style>
  .cell {
    position: relative;
    margin-bottom: 1.3rem;
    outline: none;
    scroll-margin: 4.5rem 0 2.5rem;
  }
  @media screen {
    .cell {
      contain-intrinsic-height: auto 10rem;
    }
    /* A key then costs no layout or paint for the cells that are out of sight. */
    .far {
      content-visibility: auto;
    }
  }
  .selected::before {
    position: absolute;
    inset: 0.2rem auto 0.2rem -0.95rem;
    border-left: 3px solid var(--line);
    border-radius: 3px;
    content: '';
  }
  .selected:focus::before {
    border-left: 5px solid var(--accent);
  }
  pre {
    margin: 0;
    font: 1.05rem/1.65 var(--font-text);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  pre.code {
    padding: 0.7rem 0.3rem 3.1rem 2rem;
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: var(--card);
    font: 0.88rem/1.55 var(--font-code);
  }
  @media (width < 40rem) {
    .selected::before {
      left: -0.8rem;
    }
  }
  @media print {
    .cell {
      margin-bottom: 0.8rem;
    }
    .selected::before {
      display: none;
    }
  }
</style>
