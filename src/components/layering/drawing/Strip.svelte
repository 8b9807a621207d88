<script lang="ts">
  import { showSequence } from '$lib/layering/algorithms/steps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import Chip from './Chip.svelte';

  interface Props {
    label: string;
    sequence: Sequence;
    /** Empty places are drawn up to this length. */
    places?: number;
  }

  let { label, sequence, places = 1 }: Props = $props();
</script>

<div class="strip" translate="no" role="img" aria-label="{label}: {showSequence(sequence)}">
  {#each { length: Math.max(places, sequence.length) }, at (at)}
    <svg viewBox="0 0 34 34" aria-hidden="true">
      {#if at < sequence.length}
        <Chip pattern={sequence[at]} size={29} x={15} y={15} />
      {:else}
        <rect x="1" y="1" width="28" height="28" rx="4" />
      {/if}
    </svg>
  {/each}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;

    forced-color-adjust: none;
  }
  svg {
    width: 34px;
    height: 34px;
    overflow: visible;
  }
  rect {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }
</style>
