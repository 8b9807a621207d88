<script lang="ts">
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import { contains } from '$lib/tiles/rect.ts';
  import type { SplitSettings } from '$lib/tiles/settings.ts';
  import { canSplit, leaves, type SplitStep, type TileNode } from '$lib/tiles/algorithms/split.ts';
  import { count } from '$lib/words.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Board from '../Board.svelte';
  import CutMarks from './CutMarks.svelte';
  import Hatch from '../Hatch.svelte';
  import Ring from '../cycles/Ring.svelte';
  import SplitTree from './SplitTree.svelte';
  import { treeLayout } from './tree-layout.ts';
  import { fit, inset, inView, outline } from '../view.ts';

  let { picture, settings, step }: { picture: Picture; settings: SplitSettings; step: SplitStep } =
    $props();

  let picked: TileNode | undefined = $state.raw();
  let pointed: TileNode | undefined = $state.raw();
  const { nodes, made, tile, side, fraction, at } = $derived(step);
  const lit = $derived(
    [pointed, picked].find((node) => node && node.id < made && nodes[node.id] === node),
  );
  const onBoard = $derived(leaves(nodes, made));
  const tiles = $derived(onBoard.map(({ x, y, width, height }) => ({ x, y, width, height })));

  const SMALLEST_CLEAR_NODE = 11;
  function note(nodeSize: number): string {
    if (lit) {
      const cuts = nodes.filter((node) => contains(node, lit)).length - 1;
      return `${sizeText(lit)}, ${count(cuts, 'cut')} from the root`;
    }
    return nodeSize < SMALLEST_CLEAR_NODE
      ? 'For a closer look, set fewer Tiles below'
      : 'Pick a tile or a node';
  }

  const isTooSmall = (node: TileNode): boolean => !canSplit(node, settings.border);
  const pick = (node: TileNode): void => void (picked = picked === node ? undefined : node);
</script>

<Stage
  label="The picture in {count(tiles.length, 'tile')}, and its split tree"
  height={360}
  narrowHeight={410}
  compactHeight={326}
  interactive
>
  {#snippet children({ width, height, narrow })}
    {const length = $derived(narrow ? Math.round(height * 0.575) : Math.min(height, width * 0.52))}
    {const view = $derived(
      fit(
        picture,
        narrow ? { x: 0, y: 0, width, height: length } : { x: 0, y: 0, width: length, height },
      ),
    )}
    {const box = $derived(
      narrow
        ? { x: 0, y: length + 6, width, height: height - length - 24 }
        : { x: length + 12, y: view.y, width: width - length - 12, height: view.height - 22 },
    )}
    {const layout = $derived(treeLayout(nodes, box))}
    <Board
      {picture}
      {tiles}
      {view}
      border={settings.border}
      describe={(place) => `Tile, node ${onBoard[place].id + 1}, ${sizeText(tiles[place])}`}
      onpick={(place) => pick(onBoard[place])}
      onpoint={(place) => (pointed = place === undefined ? undefined : onBoard[place])}
    >
      <g data-mark="too-small">
        {#each onBoard.filter(isTooSmall) as small (small.id)}<Hatch
            over={inView(view, inset(small, settings.border / 2))}
          />{/each}
      </g>
      {#if tile}
        <path
          d={outline(view) + outline(inView(view, tile))}
          fill-rule="evenodd"
          fill="#17161c"
          opacity={step.label === 'too-small' ? 0 : 0.3}
        />
        {#if side}
          <CutMarks
            {view}
            {tile}
            {side}
            band={step.label === 'band' ? settings.band : undefined}
            at={at ?? (fraction === undefined ? undefined : fraction * tile[side])}
            made={at !== undefined}
          />
        {/if}
        <Ring around={inView(view, tile)} mark="current" />
      {/if}
      {#if lit}<Ring around={inView(view, lit)} mark="waiting" />{/if}
    </Board>
    <SplitTree
      {picture}
      {nodes}
      {made}
      {box}
      {layout}
      current={tile}
      {lit}
      {isTooSmall}
      onpick={pick}
      onpoint={(node) => (pointed = node)}
    />
    <text
      x={box.x + box.width / 2}
      y={box.y + box.height + 15}
      text-anchor="middle"
      fill="var(--ink-soft)"
    >
      {note(layout.size)}
    </text>
  {/snippet}
</Stage>
