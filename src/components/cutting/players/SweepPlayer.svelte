<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import type { Level } from '$lib/cutting/level.ts';
  import { narrateSweep } from '$lib/cutting/narrate/sweep.ts';
  import { sortThenSweep } from '$lib/cutting/algorithms/sort-then-sweep.ts';
  import { record } from '$lib/trace.ts';
  import SweepDrawing from '../drawing/SweepDrawing.svelte';

  interface Props {
    level: Level;
    skipSort?: boolean;
    cursor?: Cursor;
  }

  let {
    level,
    skipSort = false,
    cursor = new Cursor(
      () => [level],
      () => (skipSort ? level.length + 1 : 0),
    ),
  }: Props = $props();
  const { steps } = $derived(record(sortThenSweep(level)));
</script>

<Player {steps} bind:index={cursor.step} narrate={narrateSweep} autoplay={!cursor.hasMoved}>
  {#snippet drawing(step)}<SweepDrawing {level} {step} />{/snippet}
</Player>
