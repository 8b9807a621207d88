import type { Exercise } from '../../exercise/types.ts';
import { buildLayers } from './build-layers.ts';
import { countTheOrders } from './count-orders.ts';
import { dropPatterns } from './drop-patterns.ts';
import { foolTheRule } from './fool-the-rule.ts';
import { mendLayers } from './mend-layers.ts';
import { peel } from './peel.ts';
import { spotTheSwap } from './spot-the-swap.ts';
import { swapAcross } from './swap-across.ts';
import { writeFalling } from './write-falling.ts';

export const exercises: readonly Exercise[] = [
  peel,
  spotTheSwap,
  buildLayers,
  mendLayers,
  foolTheRule,
  dropPatterns,
  swapAcross,
  countTheOrders,
  writeFalling,
];
