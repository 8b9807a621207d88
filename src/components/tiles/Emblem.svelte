<script lang="ts">
  import { afterSwaps, inOrder } from '$lib/tiles/algorithms/cycles.ts';
  import { usualSettings } from '$lib/tiles/examples/pictures.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import Board from './drawing/Board.svelte';
  import { builtIn } from './drawing/picture/picture.svelte.ts';

  const size = { width: 600, height: 450 };
  const tiles = splitPicture({ ...usualSettings(10, 2), ...size });
  const shows = afterSwaps(inOrder(tiles.length), [
    [1, 7],
    [3, 8],
  ]);
</script>

<svg viewBox="0 0 400 300" aria-hidden="true">
  <Board
    picture={builtIn('balloons')}
    {tiles}
    {shows}
    border={7}
    view={{ x: 24, y: 18, width: 352, height: 264, size }}
  />
</svg>
