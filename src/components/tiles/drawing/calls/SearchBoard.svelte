<script lang="ts">
  import { tileName, type FindStep, type Tap } from '$lib/tiles/algorithms/find-tile.ts';
  import { childrenOf, stackAt, uncutParts, type Part } from '$lib/tiles/algorithms/share-out.ts';
  import { contains } from '$lib/tiles/rect.ts';
  import { pointerAt } from '$components/drawing/draggable.ts';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import Ring from '../cycles/Ring.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import { centre, fit, inView, type Point, type View } from '../view.ts';
  import CallTree, { type CallState } from './CallTree.svelte';
  import Finger from './Finger.svelte';
  import { pictureAndTree } from './layout.ts';
  import PartsPicture from './PartsPicture.svelte';
  import TileNames from './TileNames.svelte';

  interface Props {
    picture: Picture;
    parts: readonly Part[];
    tap: Tap;
    step: FindStep;
    ontap: (tap: Tap) => void;
  }

  let { picture, parts, tap, step, ontap }: Props = $props();
  const tiles = $derived(uncutParts(parts));
  const path = $derived(stackAt(parts, step.part));

  function stateOf(part: Part): CallState {
    if (part === step.part) return 'current';
    return path.includes(part) ? 'waiting' : 'plain';
  }

  function tapIn(tile: Part, { x, y }: Point): void {
    const within = (value: number, start: number, length: number): number =>
      Math.max(start, Math.min(start + length - 1, Math.floor(value)));
    ontap({ x: within(x, tile.x, tile.width), y: within(y, tile.y, tile.height) });
  }

  function pixelAt(event: MouseEvent, view: View): Point {
    const { x, y } = pointerAt(event);
    const scale = view.size.width / view.width;
    return { x: (x - view.x) * scale, y: (y - view.y) * scale };
  }
</script>

<Stage
  label="A picture in {tiles.length} tiles, and its tree"
  height={330}
  narrowHeight={380}
  compactHeight={326}
  interactive
>
  {#snippet children(stage)}
    {const panes = $derived(pictureAndTree(stage, 0.56))}
    {const view = $derived(fit(parts[0], panes.picture))}
    <PartsPicture
      {picture}
      {view}
      parts={tiles}
      faded={tiles.filter((tile) => !contains(step.part, tile))}
      thickness={1.6}
    />
    <Ring around={inView(view, step.part)} mark="current" />
    {#if step.label === 'ask'}
      {const { x, y, width, height } = $derived(inView(view, childrenOf(parts, step.part)[1]))}
      {const d = $derived(
        `M${x} ${y}${step.cut?.kind === 'vertical' ? `v${height}` : `h${width}`}`,
      )}
      <path {d} stroke="#17161c" stroke-width="9" />
      <path {d} stroke="#fff" stroke-width="4" stroke-dasharray="7 5" />
    {/if}
    <TileNames {parts} {view} />
    <Finger {view} {...tap} />
    {#each tiles as tile (tile.id)}
      <rect
        {...inView(view, tile)}
        fill="transparent"
        {...pickable(`Tile ${tileName(parts, tile)}`, () => tapIn(tile, centre(tile)))}
        onclick={(event) => tapIn(tile, event.detail > 0 ? pixelAt(event, view) : centre(tile))}
      />
    {/each}
    <CallTree
      {parts}
      box={panes.tree}
      {stateOf}
      textOf={(part) => (part.share === 1 ? tileName(parts, part) : undefined)}
    />
  {/snippet}
</Stage>
