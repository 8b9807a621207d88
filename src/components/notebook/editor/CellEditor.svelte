<script lang="ts" module>
  let create: typeof import('./cell-editor.ts').createCellEditor | undefined = $state.raw();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Language } from '$lib/exercise/program.ts';
  import Code from '../../code/Code.svelte';
  import FixOffer from '../../code/FixOffer.svelte';
  import type { CellEditor, CursorPlace } from './cell-editor.ts';
  import type { CellKeyHandlers } from './cell-keys.ts';
  import { findFix } from './find-fix.ts';

  interface Props extends CellKeyHandlers {
    source: string;
    language: Language;
    label: string;
    /** The line of an error. */
    faultLine?: number;
    /** Makes the editor before it is asked for. Otherwise the code is plain until it is pressed. */
    eager?: boolean;
    /** The other cells' code, whose names are completed too. */
    otherSources?: () => string[];
    onchange: (source: string) => void;
  }

  let {
    source,
    language,
    label,
    faultLine,
    eager = false,
    otherSources,
    onchange,
    onrun,
    onescape,
    onleave,
  }: Props = $props();

  /** Only the editor can show more, since it draws just the lines in view. */
  const LONGEST_PLAIN = 20_000;
  let parent: HTMLElement;
  let editor: CellEditor | undefined = $state.raw();
  /** An editor that has been used stays, with its undo. */
  let wasUsed = $state(false);
  let wanted: { at?: CursorPlace } | undefined = $state.raw();
  const isNeeded = $derived(eager || wasUsed || source.length > LONGEST_PLAIN);
  const spoken = $derived(language);
  const text = $derived(source);
  const fault = $derived(faultLine);

  export function focus(at?: CursorPlace): void {
    wasUsed = true;
    wanted = { at };
    void load();
  }

  async function load(): Promise<void> {
    create ??= (await import('./cell-editor.ts')).createCellEditor;
  }

  function make(language: Language): CellEditor | undefined {
    return create?.({
      parent,
      language,
      source,
      label,
      otherSources: () => otherSources?.() ?? [],
      onchange: (typed) => onchange(typed),
      onrun: (after) => onrun(after),
      onescape: onescape && (() => onescape()),
      onleave: onleave && ((by) => onleave(by)),
    });
  }

  $effect(() => {
    if (!isNeeded) return;
    if (!create) return void load();
    const chosen = spoken;
    const made = (editor = untrack(() => make(chosen)));
    return () => {
      made?.destroy();
      editor = undefined;
    };
  });
  $effect(() => editor?.show(text));
  $effect(() => editor?.markLine(fault));
  $effect(() => {
    if (!editor || !wanted) return;
    const { at } = wanted;
    wanted = undefined;
    untrack(() => editor?.focus(at));
  });
</script>

<div class="cell-editor" onfocusin={() => (wasUsed ||= editor !== undefined)}>
  <div bind:this={parent}></div>
  {#if !editor}
    <div class="plain">
      <Code source={`${text.slice(0, LONGEST_PLAIN)}\n`} {language} lit={fault} numbered />
      <button
        type="button"
        class="no-print"
        aria-label="Edit: {label}"
        onclick={({ detail, clientX: x, clientY: y }) => focus(detail > 0 ? { x, y } : 'end')}
      ></button>
    </div>
  {/if}
  {#if fault}
    {#await findFix(spoken, text) then found}
      {#if found}<div class="fix no-print"><FixOffer fault={found} {onchange} /></div>{/if}
    {/await}
  {/if}
</div>

<style>
  .cell-editor {
    --code-size: 0.88rem;
    position: relative;
    border-radius: inherit;
    font-variant-ligatures: none;
  }
  .cell-editor:has(:global(.cm-focused)) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .cell-editor :global(.cm-editor) {
    font-size: var(--code-size);
  }
  .cell-editor :global(.cm-lineNumbers .cm-gutterElement) {
    min-width: calc(2ch + 10px);
  }
  /* The plain code has the editor's measures, so that nothing moves when one replaces the other. */
  .plain {
    position: relative;
    padding: 0.7rem 0;
  }
  .plain :global(ol.code-lines li) {
    padding: 0 2px 0 0;
    border: 0;
    line-height: 1.55;
  }
  .plain :global(ol.code-lines.numbered li::before) {
    width: max(2ch + 10px, var(--digits) * 1ch + 8px);
    margin-right: 6px;
    padding-right: 3px;
  }
  .plain :global(ol.code-lines li[aria-current]) {
    background: var(--rejected-wash);
    box-shadow: inset 3px 0 var(--rejected);
  }
  .fix {
    padding: 0 0.7rem 0.7rem;
  }
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border: 0;
    background: none;
    outline-offset: -2px;
    cursor: text;
  }
  @media (width < 40rem) {
    .cell-editor {
      --code-size: 0.8rem;
    }
  }
</style>
