<script lang="ts">
  import { rowDrawing } from '$lib/tiles/notebook/drawings.ts';
  import ValuesBoard from '../drawing/row/ValuesBoard.svelte';

  let { data }: { data: unknown } = $props();
</script>

<ValuesBoard values={rowDrawing.read(data).values} />
