import type { Side } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';
import { split, type TileNode } from './split.ts';

/** Every node of the finished tree. Of two children, the left or top part comes first. */
export function splitTree(settings: SplitSettings): readonly TileNode[] {
  let nodes: readonly TileNode[] = [];
  for (const step of split(settings)) nodes = step.nodes;
  return nodes;
}

/** From the root down to `node`, with both. */
export function pathTo(nodes: readonly TileNode[], node: TileNode): TileNode[] {
  return node.parent === undefined ? [node] : [...pathTo(nodes, nodes[node.parent]), node];
}

/** The side that a node's cut divides. Undefined for a leaf. */
export function sideCut(nodes: readonly TileNode[], node: TileNode): Side | undefined {
  const child = nodes.find(({ parent }) => parent === node.id);
  return child && (child.width < node.width ? 'width' : 'height');
}
