<script lang="ts">
  import { tileName } from '$lib/tiles/algorithms/find-tile.ts';
  import { uncutParts, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import { FIRST_SHARE } from '$lib/tiles/examples/shares.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import { fit } from '../view.ts';
  import Finger from './Finger.svelte';
  import PartsPicture from './PartsPicture.svelte';
  import TileNames from './TileNames.svelte';

  let { parts, y, answer }: { parts: readonly Part[]; y: number; answer: unknown } = $props();
  const named = $derived(Array.isArray(answer) ? answer : []);
  const tiles = $derived(uncutParts(parts));
  const faded = $derived(tiles.filter((tile) => !named.includes(tileName(parts, tile))));
  const label = $derived(
    `A swipe at y = ${y}. ${tiles.map((tile) => `${tileName(parts, tile)} runs from ${tile.y} to ${tile.y + tile.height - 1}`).join(', ')}.`,
  );
</script>

<Stage {label} height={200}>
  {#snippet children({ width, height })}
    {const view = $derived(fit(parts[0], { x: 3, y: 3, width: width - 6, height: height - 6 }))}
    <PartsPicture
      picture={builtIn(FIRST_SHARE.picture)}
      {view}
      parts={tiles}
      {faded}
      thickness={1.6}
    />
    <Finger {view} {y} />
    <TileNames {parts} {view} lit={named} />
  {/snippet}
</Stage>
