<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isLabel, type Meaning } from '$lib/program-trace/follow/read-value.ts';
  import type { Reading } from '$lib/program-trace/follow/run.ts';
  import { colourOf } from './follow-layout.ts';
  import FollowBadge from './FollowBadge.svelte';

  interface Props {
    readings: readonly Reading[];
    onchoose: (id: string, label: string) => void;
    children: Snippet;
  }

  let { readings, onchoose, children }: Props = $props();

  // Sorted by the guess and not by the choice, so that a chip stays under the finger.
  const rank = ({ meanings }: Reading): number => Number(meanings[0].as === 'hidden');
  const chips = $derived([...readings].sort((a, b) => rank(a) - rank(b)));

  const nextOf = ({ meanings, meaning }: Reading): Meaning =>
    meanings[(meanings.indexOf(meaning) + 1) % meanings.length];
</script>

<div class="legend" role="group" aria-label="What your variables mean. Press one to change it.">
  {@render children()}
  {#each chips as reading (reading.id)}
    {const { as, label } = $derived(reading.meaning)}
    <button
      type="button"
      class={{ hidden: as === 'hidden', unset: reading.value === undefined }}
      title="Change to: {nextOf(reading).label}"
      aria-label="{reading.name}: {label}"
      onclick={() => onchoose(reading.id, nextOf(reading).label)}
    >
      {#if as === 'many' || as === 'table'}
        <svg viewBox="-1 -1 17 18" width="14" height="15" aria-hidden="true">
          <FollowBadge {reading} width={15} height={15} />
        </svg>
      {/if}
      <b
        translate="no"
        class={[as, { label: isLabel(reading.meaning) }]}
        style:--colour={colourOf(reading)}
      >
        {reading.name}
      </b>
      {label}
    </button>
  {/each}
</div>

<style>
  /* Its height is fixed, so that the controls below never move. */
  .legend {
    display: flex;
    align-content: start;
    align-items: center;
    gap: 0 0.1rem;
    height: 2.25rem;
    overflow: auto hidden;
    scrollbar-width: thin;
    mask-image: linear-gradient(to left, transparent, #000 1.2rem);
  }
  .legend::after {
    flex: 0 0 1rem;
    height: 1px;
    content: '';
  }
  @container follow (width >= 22rem) {
    .legend {
      flex-wrap: wrap;
      height: 3.75rem;
      margin-top: 0.15rem;
      overflow: hidden auto;
      mask-image: none;
    }
    .legend::after {
      display: none;
    }
  }
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3rem;
    height: 1.85rem;
    padding: 0 0.35rem;
    border: 0;
    border-radius: 0.4rem;
    outline-offset: -2px;
    background: none;
    color: var(--ink-soft);
    font: 0.78rem var(--font-ui);
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    background: var(--well);
  }
  button::after {
    width: 0.3rem;
    height: 0.3rem;
    margin-top: -0.15rem;
    border: solid var(--line-strong);
    border-width: 0 1.5px 1.5px 0;
    content: '';
    transform: rotate(45deg);
  }
  b {
    padding: 0 0.1rem;
    border-radius: 5px;
    color: var(--ink);
    font: 600 0.75rem/1rem var(--font-code);
    font-variant-ligatures: none;
  }
  .label {
    padding: 0 0.25rem;
    border: 1.5px solid var(--colour);
  }
  .answer {
    padding: 1.5px 0.3rem;
    background: var(--done);
    color: var(--card);
  }
  .unset b:not(.answer),
  .hidden b {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
