<script lang="ts">
  import type { TableStep } from '$lib/cutting/algorithms/prize-table.ts';
  import { heightFor } from '../layout.ts';
  import type { RibbonLook } from '../marks.ts';
  import PrizeBoard from './PrizeBoard.svelte';

  let { step }: { step: TableStep } = $props();

  const { label, sorted, best, row, before, kept } = $derived(step);
  const hasOut = $derived(['compare', 'fill', 'leave'].includes(label));

  function lookOf(_: unknown, index: number): RibbonLook {
    if (row === undefined || label === 'back') return label === 'done' ? 'faint' : 'plain';
    if (index === row - 1) return 'current';
    return index < (before ?? row) ? 'plain' : 'faint';
  }
</script>

<PrizeBoard
  level={sorted}
  {kept}
  {lookOf}
  {row}
  columns={[{ title: 'best', totals: best }]}
  arrows={{ out: row && hasOut ? row - 1 : undefined, in: before }}
  height={heightFor(sorted.length + 1, 320)}
/>
