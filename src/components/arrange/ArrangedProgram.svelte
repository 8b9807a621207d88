<script lang="ts">
  import type { Puzzle } from '$lib/exercise/arrange-puzzle.ts';
  import { rowsOf, type Arrangement } from '$lib/exercise/arrangement.ts';
  import LineText from './LineText.svelte';

  interface Props {
    puzzle: Puzzle;
    arrangement: Arrangement;
    /** The place of the line that the buttons move. */
    picked: number;
    faultLine?: number;
    /** The id of the text that explains the keys. */
    describedBy: string;
    onpick: (place: number) => void;
    onkey: (event: KeyboardEvent, place: number) => void;
  }

  let { puzzle, arrangement, picked, faultLine, describedBy, onpick, onkey }: Props = $props();
  const { language, before, base } = $derived(puzzle);
  const rows = $derived(rowsOf(puzzle, arrangement));
</script>

<ol aria-label="Your program">
  {#each rows as { text, indent, place }, index (index)}
    <li
      class={{ movable: place !== undefined }}
      aria-current={index + 1 === faultLine || undefined}
      style:--indent={indent}
    >
      <span class="number" aria-hidden={place !== undefined}>{index + 1}</span>
      <span class="guides"></span>
      {#if place === undefined}
        <LineText {text} {language} />
      {:else}
        <button
          type="button"
          class="line-card"
          data-place={place}
          aria-label="Line {index + 1}, indent {indent}: {text}"
          aria-pressed={place === picked}
          aria-describedby={describedBy}
          onclick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked, and the keys need that.
            currentTarget.focus();
            onpick(place);
          }}
          onkeydown={(event) => onkey(event, place)}
        >
          <LineText {text} {language} />
        </button>
      {/if}
    </li>
    {#if arrangement.length === 0 && index === before.length - 1}
      <li style:--indent={base}>
        <span class="number"></span><span class="guides"></span>
        <span class="empty">Pick a line below to put it here.</span>
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0.5rem 0.4rem 0.5rem 0.2rem;
    font: var(--code-size, 0.84rem) / 1.4 var(--font-code);
    list-style: none;
  }
  li {
    display: flex;
    margin: 0;
    border-left: 3px solid transparent;
  }
  .number {
    flex: none;
    width: 2ch;
    margin-right: 1ch;
    color: var(--ink-soft);
    text-align: right;
  }
  .movable .number {
    align-self: center;
  }
  .guides {
    --level: 3ch;
    flex: none;
    width: calc(var(--indent) * var(--level));
    background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0.4ch 0 / var(--level);
  }
  button,
  .empty {
    flex: 1;
    margin-block: 2px;
    /* Clear of the buttons that stick to the bottom of the screen. */
    scroll-margin-block: 4rem;
  }
  li.movable button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, var(--card));
  }
  .empty {
    padding: 0.6rem;
    border: 1.5px dashed var(--line-strong);
    border-radius: 0.4rem;
    color: var(--ink-soft);
    font: 0.88rem/1.3 var(--font-ui);
  }
  @media (width < 40rem) {
    .guides {
      --level: 2ch;
    }
  }
  @media (forced-colors: active) {
    li:not([aria-current]) {
      border-left-color: Canvas;
    }
    li.movable button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
</style>
