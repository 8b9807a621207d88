<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import { highlight, type Token } from '$lib/highlight.ts';

  interface Props {
    source: string;
    language: Language | 'pseudocode';
    /** The line that is running, from 1. */
    lit?: number;
    numbered?: boolean;
    /** Makes each line a button. */
    onpick?: (line: number) => void;
    /** What a screen reader calls a line's button. */
    pickLabel?: (line: number) => string;
    /** Give this where the parent limits the height: the code then scrolls, and follows `lit`. */
    scrollLabel?: string;
  }

  let {
    source,
    language,
    lit,
    numbered = false,
    onpick,
    pickLabel = (line) => `Line ${line}`,
    scrollLabel,
  }: Props = $props();

  const TAB_WIDTH = 4;
  let list: HTMLElement;
  let focused = $state(1);

  const lines = $derived(highlight(source, language === 'pseudocode' ? undefined : language));
  const tabStop = $derived(Math.min(focused, lines.length));

  function indentOf(tokens: readonly Token[]): number {
    const [space] = /^[ \t]*/.exec(tokens[0]?.text ?? '') ?? [''];
    return space.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
  }

  function moveFocus(event: KeyboardEvent, line: number): void {
    const to = { ArrowUp: line - 1, ArrowDown: line + 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    list.children[to - 1]?.querySelector('button')?.focus();
  }

  $effect(() => {
    if (!lit || lit > lines.length) return;
    const { offsetTop, offsetHeight } = list.children[lit - 1] as HTMLElement;
    const top = offsetTop - list.scrollTop;
    if (top < 0 || top + offsetHeight > list.clientHeight) {
      list.scrollTop = offsetTop - list.clientHeight / 3;
    }
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<ol
  class={['code-lines', language, { numbered, pickable: onpick }]}
  style:--digits={String(lines.length).length}
  style:tab-size={TAB_WIDTH}
  tabindex={scrollLabel && !onpick ? 0 : undefined}
  aria-label={scrollLabel}
  translate={language === 'pseudocode' ? undefined : 'no'}
  bind:this={list}
>
  {#each lines as tokens, index (index)}
    {const line = $derived(index + 1)}
    <li aria-current={line === lit ? 'step' : undefined} style:--indent={indentOf(tokens)}>
      <!-- prettier-ignore -->
      <span class="text">{#each tokens as { text, kind }, at (at)}<span class={kind}>{text}</span>{:else}<br />{/each}</span>
      {#if onpick}
        <button
          type="button"
          aria-label={pickLabel(line)}
          tabindex={line === tabStop ? 0 : -1}
          onfocus={() => (focused = line)}
          onclick={() => onpick(line)}
          onkeydown={(event) => moveFocus(event, line)}
        ></button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
    counter-reset: line;
  }
  ol:not(.pseudocode) {
    font: var(--code-size, 0.84rem) / 1.45 var(--font-code);
    font-variant-ligatures: none;
  }
  li {
    position: relative;
    display: flex;
    margin: 0;
    padding: 0.08rem 0.3rem 0.08rem 0.4rem;
    border-left: 3px solid transparent;
    border-radius: 0 0.3rem 0.3rem 0;
    counter-increment: line;
  }
  li[aria-current] {
    border-left-color: var(--current);
    background: var(--current-wash);
  }
  .numbered li::before {
    flex: none;
    width: calc(var(--digits) * 1ch);
    margin-right: 1.2ch;
    color: var(--ink-soft);
    text-align: right;
    content: counter(line);
  }
  /* The spaces stay in the text, for copying. A wrapped line hangs to the right of them. */
  .text {
    --hang: calc(min(var(--indent) + 2, 22) * 1ch);
    flex: 1;
    min-width: 0;
    padding-left: var(--hang);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .text > :first-child {
    margin-left: calc(-1 * var(--hang));
  }
  .pseudocode li {
    padding-block: 0.12rem;
  }
  .pseudocode .text {
    padding-left: calc(var(--indent) * 0.42rem + 0.9rem);
    white-space: normal;
  }
  .pseudocode .text > :first-child {
    margin-left: -0.9rem;
  }
  .keyword {
    color: var(--waiting);
    font-weight: 600;
  }
  .literal {
    color: var(--current);
  }
  .comment {
    color: var(--ink-soft);
  }
  .pickable li {
    align-items: baseline;
    min-height: 24px;
  }
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    outline-offset: -2px;
    cursor: pointer;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 1px var(--line-strong);
    }
  }
  @media (forced-colors: active) {
    li:not([aria-current]) {
      border-left-color: Canvas;
    }
  }
</style>
