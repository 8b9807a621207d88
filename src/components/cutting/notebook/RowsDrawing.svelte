<script lang="ts">
  import { rowsDrawing } from '$lib/cutting/notebook/rows-drawing.ts';
  import { rowsUsed } from '$lib/cutting/rows.ts';
  import { clamp } from '../drawing/layout.ts';
  import RowsBoard from '../drawing/rows/RowsBoard.svelte';

  let { data }: { data: unknown } = $props();

  const { segments, rows } = $derived(rowsDrawing.read(data));
  const waiting = $derived([...segments.keys()].slice(rows.length));
</script>

<RowsBoard
  level={segments}
  {rows}
  {waiting}
  height={clamp(45 + waiting.length * 26 + rowsUsed(rows) * 36, 90, 420)}
/>
