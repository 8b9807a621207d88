import { batchOf, type BatchSetup } from '../experiments/batch.ts';
import { prepareForBatch } from '../check-setup.ts';
import type { Dungeon } from '../dungeon.ts';
import { walkDistribution, type WalkOdds } from './walk-distribution.ts';

export function walkOdds(dungeon: Dungeon, setup?: BatchSetup): WalkOdds {
  const batch = batchOf(prepareForBatch(dungeon, setup), setup?.randomStart);
  const { success, meanMoves } = walkDistribution(batch);
  return { success, meanMoves };
}
