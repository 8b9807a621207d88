<script lang="ts">
  import { prizesDrawing } from '$lib/cutting/notebook/prizes-drawing.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';

  let { data }: { data: unknown } = $props();

  const { segments, chosen } = $derived(prizesDrawing.read(data));
</script>

<PrizeBoard
  level={segments}
  kept={segments.filter((_, at) => chosen.includes(at))}
  height={Math.min(420, 50 + segments.length * 28)}
/>
