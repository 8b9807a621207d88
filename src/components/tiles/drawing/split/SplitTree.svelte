<script lang="ts">
  import { sizeText } from '$lib/tiles/narrate/names.ts';
  import { contains, type Rect } from '$lib/tiles/rect.ts';
  import type { TileNode } from '$lib/tiles/algorithms/split.ts';
  import { pointerAt } from '$components/drawing/draggable.ts';
  import { pickable } from '$components/drawing/pickable.ts';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Clip from '../Clip.svelte';
  import Hatch from '../Hatch.svelte';
  import type { TreeLayout } from './tree-layout.ts';
  import { inset } from '../view.ts';

  interface Props {
    picture: Picture;
    nodes: readonly TileNode[];
    made: number;
    box: Rect;
    layout: TreeLayout;
    current: TileNode | undefined;
    lit: TileNode | undefined;
    isTooSmall: (node: TileNode) => boolean;
    onpick: (node: TileNode) => void;
    onpoint: (node: TileNode | undefined) => void;
  }

  let { picture, nodes, made, box, layout, current, lit, isTooSmall, onpick, onpoint }: Props =
    $props();
  const { points, size } = $derived(layout);
  const grown = $derived(nodes.slice(0, made));

  function boxOf({ id, width, height }: TileNode): Rect {
    const scale = size / Math.max(width, height);
    const [across, down] = [Math.max(2, width * scale), Math.max(2, height * scale)];
    return {
      x: points[id].x - across / 2,
      y: points[id].y - down / 2,
      width: across,
      height: down,
    };
  }

  /** The nodes of a large tree are far smaller than a fingertip. */
  function pickNearest(event: MouseEvent): void {
    const { x, y } = pointerAt(event);
    const distance = ({ id }: TileNode): number => Math.hypot(points[id].x - x, points[id].y - y);
    onpick(grown.reduce((best, node) => (distance(node) < distance(best) ? node : best)));
  }
</script>

<rect class="ground" {...box} aria-hidden="true" onclick={pickNearest} />
<g data-mark="tree">
  {#each grown as node (node.id)}
    {#if node.parent !== undefined}
      {const [from, to] = $derived([points[node.parent], points[node.id]])}
      <path
        class={['branch', { lit: lit && contains(node, lit) }]}
        d="M{from.x} {from.y}L{to.x} {to.y}"
      />
    {/if}
  {/each}
  {#each grown as node (node.id)}
    {const into = $derived(boxOf(node))}
    {const from = $derived(points[node.parent ?? 0])}
    <!-- Derived for each node, so that a step redraws only the nodes that it changes. -->
    {const isCurrent = $derived(node === current)}
    {const isLit = $derived(node === lit)}
    <g class="node" style:--from="{from.x - points[node.id].x}px {from.y - points[node.id].y}px">
      <Clip {picture} clip={node} {into} />
      {#if isTooSmall(node)}<Hatch over={into} />{/if}
      <rect
        {...inset(into, isCurrent || isLit ? -2.5 : 0)}
        class={{ current: isCurrent, lit: isLit }}
        {...pickable(`Node ${node.id + 1}, ${sizeText(node)}`, () => onpick(node))}
        onpointerenter={() => onpoint(node)}
        onpointerleave={() => onpoint(undefined)}
        onfocus={() => onpoint(node)}
        onblur={() => onpoint(undefined)}
      />
    </g>
  {/each}
</g>

<style>
  .branch {
    stroke: var(--line-strong);
    stroke-width: 1.3;
    pointer-events: none;
  }
  .node {
    animation: sprout var(--move);
  }
  rect {
    fill: transparent;
    stroke: var(--line-strong);
  }
  .ground {
    stroke: none;
    -webkit-tap-highlight-color: transparent;
  }
  .current {
    stroke: var(--current);
    stroke-width: 3.5;
  }
  .lit {
    stroke: var(--waiting);
    stroke-width: 3.5;
  }
  rect.lit {
    stroke-dasharray: 6 3;
  }
  @keyframes sprout {
    from {
      translate: var(--from);
      opacity: 0;
    }
  }
</style>
