import { inOrder } from '../algorithms/cycles.ts';
import { splitTree } from '../algorithms/split-tree.ts';
import type { TileNode } from '../algorithms/split.ts';
import { aspectRatio } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';
import { median } from './distortion.ts';

export type CutRule = Pick<SplitSettings, 'side' | 'band'>;

export const DRIFT_TILES = [2, 4, 8, 16, 32, 64, 128];

/** So large that neither whole pixels nor borders stop a tile from getting thinner. */
const PICTURE = { width: 1_000_000, height: 1_000_000, border: 1 };

function worstAsItGrows(nodes: readonly TileNode[]): number[] {
  // A tile's ratio is set to 0 when it is cut.
  const ratios: number[] = [];
  return DRIFT_TILES.map((tiles) => {
    for (const node of nodes.slice(ratios.length, 2 * tiles - 1)) {
      ratios.push(aspectRatio(node));
      if (node.parent !== undefined) ratios[node.parent] = 0;
    }
    return Math.max(...ratios);
  });
}

/** For each of `DRIFT_TILES`, the median over many boards of the worst ratio on the board. */
export function worstRatios(rule: CutRule, boards: number, seed: number): number[] {
  const most = Math.max(...DRIFT_TILES);
  const trees = inOrder(boards).map((board) =>
    splitTree({ ...PICTURE, ...rule, tiles: most, order: 'largest', seed: seed + board }),
  );
  const worst = trees.map(worstAsItGrows);
  return DRIFT_TILES.map((_, at) => median(worst.map((ratios) => ratios[at])));
}

/** The ratio after each way that the coins can fall, if every cut is exactly in half. */
export function afterHalvings(ratio: number, cuts: number): number[] {
  if (cuts === 0) return [Math.max(ratio, 1 / ratio)];
  return [ratio / 2, ratio * 2].flatMap((next) => afterHalvings(next, cuts - 1));
}
