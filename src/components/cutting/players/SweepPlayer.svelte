<script lang="ts">
  import Player from '$components/player/Player.svelte';
  import type { Level } from '$lib/cutting/level.ts';
  import { narrateSweep } from '$lib/cutting/narrate/sweep.ts';
  import { sortThenSweep } from '$lib/cutting/algorithms/sort-then-sweep.ts';
  import { record } from '$lib/trace.ts';
  import SweepDrawing from '../drawing/SweepDrawing.svelte';

  let { level, skipSort = false }: { level: Level; skipSort?: boolean } = $props();
  const { steps } = $derived(record(sortThenSweep(level)));
</script>

<Player {steps} index={skipSort ? level.length + 1 : 0} narrate={narrateSweep} autoplay>
  {#snippet drawing(step)}<SweepDrawing {level} {step} />{/snippet}
</Player>
