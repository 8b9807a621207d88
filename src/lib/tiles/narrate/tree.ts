import { sideCut } from '../algorithms/split-tree.ts';
import type { TileNode } from '../algorithms/split.ts';
import { letter } from './names.ts';

/** A board and its tree, for someone who cannot see them. It does not say which leaf is which tile. */
export function describeTree(
  nodes: readonly TileNode[],
  tiles: readonly TileNode[],
  starred: TileNode,
): string {
  function describe(node: TileNode): string {
    const side = sideCut(nodes, node);
    if (!side) return node === starred ? 'the star' : 'a leaf';
    const [first, second] = nodes.filter(({ parent }) => parent === node.id).map(describe);
    return side === 'width'
      ? `a cut with (${first}) on the left and (${second}) on the right`
      : `a cut with (${first}) on top and (${second}) below`;
  }
  const places = tiles.map(
    ({ x, y, width, height }, tile) =>
      `${letter(tile)} runs from ${x} to ${x + width} across and ${y} to ${y + height} down`,
  );
  return `On the board, ${places.join('; ')}. The tree is ${describe(nodes[0])}.`;
}
