<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { showSequence } from '$lib/layering/algorithms/steps.ts';
  import { trackedItems } from '$lib/layering/algorithms/swaps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import Chip from '../drawing/Chip.svelte';

  interface Props {
    sequence: Sequence;
    onswap?: (gap: number) => void;
    /** The gaps where a swap is allowed. All, unless given. */
    open?: readonly number[];
  }

  let { sequence, onswap, open }: Props = $props();
</script>

<Stage label="The sequence {showSequence(sequence)}" height={88} interactive>
  {#snippet children({ width })}
    {const pitch = $derived(Math.min(58, width / sequence.length))}
    {const x = (at: number): number => width / 2 + (at - (sequence.length - 1) / 2) * pitch}
    {#each trackedItems(sequence) as { key, pattern, at } (key)}
      <Chip {pattern} size={Math.min(46, pitch - 5)} x={x(at)} y={25} />
    {/each}
    {#each sequence.slice(1) as second, gap (gap)}
      {const isOpen = $derived(open?.includes(gap) ?? true)}
      <g
        class={['swap', { shut: !isOpen }]}
        transform="translate({x(gap + 0.5)} 70)"
        {...pickable(
          `Swap ${sequence[gap]} and ${second}`,
          isOpen && onswap ? () => onswap(gap) : undefined,
        )}
      >
        <circle r={Math.min(17, pitch / 2 - 1)} />
        <path d={isOpen ? 'M-7-3H7L3-7M7 3H-7l4 4' : 'M-4-4l8 8m0-8l-8 8'} />
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  .swap {
    fill: var(--well);
    stroke: var(--line-strong);
  }
  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shut circle {
    display: none;
  }
  .shut path {
    stroke: var(--rejected);
  }
</style>
