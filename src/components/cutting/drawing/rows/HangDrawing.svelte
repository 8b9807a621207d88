<script lang="ts">
  import type { HangStep } from '$lib/cutting/algorithms/hang-by-start.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import { orderBy, rowName, rowsNeeded } from '$lib/cutting/rows.ts';
  import { heightFor } from '../layout.ts';
  import HeapDrawing from './HeapDrawing.svelte';
  import RowsBoard, { ROW } from './RowsBoard.svelte';

  let { level, step, withHeap }: { level: Level; step: HangStep; withHeap?: boolean } = $props();

  const { label, rows, index, heap, at = 0 } = $derived(step);
  const room = $derived(rowsNeeded(level));
  const order = $derived(orderBy(level, 'start'));
  const lines = $derived((withHeap ? 1 : level.length) + room * ROW);
  const hasLine = $derived(['look', 'open', 'done'].includes(label));
</script>

<RowsBoard
  {level}
  {rows}
  {room}
  waiting={withHeap ? [index ?? order[0]] : order}
  current={label === 'done' ? undefined : index}
  litRow={label === 'done' ? undefined : heap[at]?.id}
  point={hasLine && index !== undefined ? level[index].start : undefined}
  height={heightFor(lines, withHeap ? 200 : 380)}
  compactHeight={heightFor(lines, withHeap ? 172 : 330)}
/>
{#if withHeap}
  <HeapDrawing
    view={step}
    {room}
    tagOf={({ id }) => rowName(id)}
    height={180}
    compactHeight={158}
  />
{/if}
