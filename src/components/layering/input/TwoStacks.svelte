<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import type { Pair } from '$lib/layering/schemas.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import PatternPicker from './PatternPicker.svelte';
  import Pictures from '../drawing/Pictures.svelte';
  import Strip from '../drawing/Strip.svelte';

  interface Props {
    stacks: Pair['stacks'];
    maxLength: number;
    onchange?: (stacks: Pair['stacks']) => void;
    patterns?: readonly number[];
    names?: readonly [string, string];
  }

  let { stacks, maxLength, onchange, patterns, names = ['A', 'B'] }: Props = $props();
  let side = $state(0);
  const active = $derived(stacks[side]);
  const isFull = $derived(active.length >= maxLength);

  const replace = (next: Sequence): void =>
    onchange?.(side ? [stacks[0], next] : [next, stacks[1]]);
</script>

<div class="stack">
  <Pictures titles={names} {stacks} />
  <div class="strips" aria-live="polite">
    {#each stacks as sequence, at (at)}
      <div class={{ active: onchange && at === side }}>
        <b aria-hidden="true">{names[at]}</b><Strip label={names[at]} {sequence} />
      </div>
    {/each}
  </div>
  {#if onchange}
    <div class="row">
      <Choice label="Add to" bind:value={side} options={names.map((name, at) => [at, name])} />
      <Button
        label="Take one off"
        icon="undo"
        iconOnly="narrow"
        disabled={active.length === 0}
        onclick={() => replace(active.slice(0, -1))}
      />
      <Button label="Clear" disabled={active.length === 0} onclick={() => replace([])} />
      {#if isFull}<small role="status">A sequence here holds {maxLength} patterns.</small>{/if}
    </div>
  {/if}
  <PatternPicker
    label="Patterns"
    {patterns}
    onpick={onchange && !isFull ? (pattern) => replace([...active, pattern]) : undefined}
  />
</div>

<style>
  .strips {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    width: min(100%, 44rem);
    margin-inline: auto;
  }
  .strips > div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0 0 0.4rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
  }
  b {
    flex: none;
    width: 2.6rem;
    font-size: 0.85rem;
  }
  .strips :global(.strip) {
    justify-content: start;
  }
  .strips > .active {
    border-color: var(--current);
  }
  .row {
    justify-content: center;
  }
  .row :global(.choice label) {
    display: grid;
    place-items: center;
    min-width: 2.5rem;
    min-height: 2.5rem;
  }
</style>
