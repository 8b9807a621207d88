<script lang="ts">
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { floorSearch } from '$lib/dungeons/experiments/floor-search.ts';
  import { narrateFloorSearch } from '$lib/dungeons/narrate/painted-floor.ts';
  import type { PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import { stepScene } from '../drawing/floor/step-scene.ts';

  let { floor, cursor }: { floor: PaintedFloor; cursor: Cursor } = $props();
</script>

<Player
  steps={floorSearch(floor)}
  bind:index={cursor.step}
  narrate={(step) => narrateFloorSearch(floor, step)}
>
  {#snippet drawing(step)}<FloorDrawing {floor} {...stepScene(floor, step)} />{/snippet}
</Player>
