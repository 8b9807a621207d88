<script lang="ts">
  import { kitOf, nameOf } from '$lib/layering/deck.ts';
  import { getDeckContext } from '../drawing/deck-context.ts';
  import StackPicture from '../drawing/StackPicture.svelte';

  interface Props {
    label: string;
    onpick?: (pattern: number) => void;
    /** All of the deck, unless given. */
    patterns?: readonly number[];
    /** Makes the buttons a choice of one. */
    chosen?: number;
    hinted?: number;
  }

  let { label, onpick, patterns, chosen, hinted }: Props = $props();
  const deckContext = getDeckContext();
  const offered = $derived(patterns ?? kitOf(deckContext.deck).patterns);
  const columns = $derived(offered.length > 6 ? Math.ceil(offered.length / 2) : 6);
</script>

<div
  class="picker"
  role="group"
  aria-label={label}
  style:--columns={columns}
  style:--count={offered.length}
>
  {#each offered as pattern (pattern)}
    {const name = $derived(nameOf(deckContext.deck, pattern))}
    <button
      type="button"
      class={{ hinted: pattern === hinted }}
      aria-label={name}
      aria-pressed={chosen === undefined ? undefined : pattern === chosen}
      aria-disabled={!onpick}
      data-mark="pattern-{pattern}"
      onclick={() => onpick?.(pattern)}
    >
      <svg viewBox="0 0 60 60" aria-hidden="true">
        <StackPicture sequence={[pattern]} size={60} />
      </svg>
      <span><span class="name">{name.split(' ')[0]}</span> <b>{pattern}</b></span>
    </button>
  {/each}
</div>

<style>
  .picker {
    --side: min(5rem, 100cqw / var(--count) - 0.4rem);
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 6.2rem;
  }
  button {
    position: relative;
    width: var(--side);
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    background: none;
    font-size: 0.78rem;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  svg {
    display: block;
    border-radius: 11%;
    transition: translate 150ms;
    forced-color-adjust: none;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  @media (hover: hover) {
    [aria-disabled='false']:hover svg {
      translate: 0 -4px;
    }
  }
  .hinted svg,
  [aria-pressed='true'] svg {
    outline: 3px solid var(--current);
    outline-offset: 1px;
  }
  @container panel (width < 50rem) {
    .picker {
      --side: min(3.5rem, 100cqw / 6 - 0.3rem);
      max-width: calc(var(--columns) * (var(--side) + 0.3rem));
      min-height: 0;
      margin-inline: auto;
    }
    .name {
      display: none;
    }
    b {
      position: absolute;
      right: -2px;
      bottom: -2px;
      width: 1.15rem;
      border: 1px solid var(--line-strong);
      border-radius: 1rem;
      background: var(--card);
      line-height: 1.05rem;
    }
    button > span {
      display: block;
      height: 0;
    }
  }
  @supports not (width: 1cqw) {
    .picker {
      --side: min(3.5rem, (100vw - 3rem) / 6 - 0.3rem);
    }
  }
</style>
