<script lang="ts">
  import { pathTo, sideCut } from '$lib/tiles/algorithms/split-tree.ts';
  import type { TileNode } from '$lib/tiles/algorithms/split.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import { treeLayout } from './tree-layout.ts';

  interface Props {
    nodes: readonly TileNode[];
    box: Rect;
    /** What is written in a leaf. */
    nameOf: (leaf: TileNode) => string;
    /** The way down to this leaf is drawn thick. */
    followed?: TileNode;
  }

  let { nodes, box, nameOf, followed }: Props = $props();
  const { points } = $derived(treeLayout(nodes, box));
  const path = $derived(followed ? pathTo(nodes, followed) : []);
</script>

<!-- The tree without its pictures: only which way each cut runs. -->
{#each nodes as node (node.id)}
  {#if node.parent !== undefined}
    {const [from, to] = $derived([points[node.parent], points[node.id]])}
    <path
      class={['branch', { followed: path.includes(node) }]}
      d="M{from.x} {from.y}L{to.x} {to.y}"
    />
  {/if}
{/each}
{#each nodes as node (node.id)}
  {const side = $derived(sideCut(nodes, node))}
  <g transform="translate({points[node.id].x} {points[node.id].y})">
    {#if side}
      <rect x="-11" y="-11" width="22" height="22" rx="3" />
      <path class="cut" d={side === 'width' ? 'M0 -11v22' : 'M-11 0h22'} />
    {:else}
      <circle r="11" class={{ marked: nameOf(node) === '★' || node === followed }} />
      <text y="4.5">{nameOf(node)}</text>
    {/if}
  </g>
{/each}

<style>
  .branch,
  rect,
  circle {
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }
  rect {
    fill: var(--well);
  }
  circle {
    fill: var(--card);
  }
  .cut {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .followed {
    stroke: var(--current);
    stroke-width: 4;
  }
  .marked {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 2.5;
  }
  text {
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
