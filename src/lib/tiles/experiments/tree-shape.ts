import { inOrder } from '../algorithms/cycles.ts';
import { pathTo, splitTree } from '../algorithms/split-tree.ts';
import { leaves } from '../algorithms/split.ts';
import { usualSettings } from '../examples/pictures.ts';
import { area } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';
import { median } from './distortion.ts';

export interface TreeShape {
  readonly depth: number;
  /** The largest tile's area over the smallest's. */
  readonly sizeGap: number;
}

const BOARDS = 1001;

/** Medians over many boards that are split in this order. */
export function typicalTree(order: SplitSettings['order'], tiles: number): TreeShape {
  const trees = inOrder(BOARDS).map((seed) => splitTree({ ...usualSettings(tiles, seed), order }));
  const areas = trees.map((nodes) => leaves(nodes).map(area));
  return {
    depth: median(
      trees.map((nodes) => Math.max(...nodes.map((node) => pathTo(nodes, node).length - 1))),
    ),
    sizeGap: median(areas.map((sizes) => Math.max(...sizes) / Math.min(...sizes))),
  };
}
