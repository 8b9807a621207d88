import { hierarchy, tree } from 'd3-hierarchy';
import type { Rect } from '$lib/tiles/rect.ts';
import type { TileNode } from '$lib/tiles/algorithms/split.ts';
import type { Point } from '../view.ts';

const LARGEST_NODE = 46;

export interface TreeLayout {
  readonly points: readonly Point[];
  readonly size: number;
}

/** Lays out the finished tree, so that no node moves while it grows. `size` fits the closest nodes. */
export function treeLayout(nodes: readonly TileNode[], box: Rect): TreeLayout {
  const root = hierarchy(nodes[0], ({ id }) => nodes.filter((node) => node.parent === id));
  const placed = tree<TileNode>()
    .nodeSize([1, 1])
    .separation(() => 1)(root)
    .descendants();
  const left = Math.min(...placed.map((node) => node.x));
  const column = box.width / (Math.max(...placed.map((node) => node.x)) - left + 1);
  const row = box.height / (root.height + 1);
  const points: Point[] = [];
  for (const { data, x, y } of placed) {
    points[data.id] = { x: box.x + (x - left + 0.5) * column, y: box.y + (y + 0.5) * row };
  }
  return { points, size: Math.min(LARGEST_NODE, column * 0.86, row * 0.76) };
}
