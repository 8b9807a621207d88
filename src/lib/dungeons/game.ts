import * as v from 'valibot';
import type { GameRules } from '../game.ts';
import { generateLevel, LEVEL_NAMES } from './examples/game-levels.ts';
import { planSchema, type FloorPlan } from './floor-plan.ts';
import type { GameMove } from './game-position.ts';
import { hint, status } from './narrate/game.ts';

export const dungeonGame: GameRules<FloorPlan, GameMove> = {
  levels: LEVEL_NAMES,
  puzzle: planSchema,
  move: v.nullable(v.string()),
  generate: generateLevel,
  status,
  hint,
};
