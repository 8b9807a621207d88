import { bestPath, explore, hopefulStates } from '../algorithms/state-search.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleUntil, type Recipe } from './shuffle.ts';

const LEAST_MOVES = 8;

/** Long enough to be a puzzle and, where the recipe has traps, possible to lose. */
function isGoodPuzzle(plan: FloorPlan, { oneWays, tolls }: Recipe): boolean {
  const search = explore(prepare(plan));
  const canLose = hopefulStates(search.states).size < search.states.length;
  return (bestPath(search)?.length ?? 0) > LEAST_MOVES && (canLose || !(oneWays || tolls));
}

/** Unsolvable, but only after a lock or two has given way. */
function isTemptingButUnsolvable(plan: FloorPlan): boolean {
  const search = explore(prepare(plan));
  return !bestPath(search) && search.states.some(({ adventurer }) => adventurer.openRooms.size > 1);
}

const LEVELS: readonly (readonly [name: string, recipe: Recipe, mayBeUnsolvable?: boolean])[] = [
  ['1. A house', { rooms: 12, locks: 2 }],
  ['2. Fair or foul?', { rooms: 14, locks: 4 }, true],
  ['3. One-way doors', { rooms: 11, locks: 2, oneWays: 3, loops: 2 }],
  ['4. Small keys', { rooms: 13, locks: 0, tolls: 4 }],
  ['5. Trust nothing', { rooms: 15, locks: 4, oneWays: 3, loops: 3 }, true],
];

export const LEVEL_NAMES = LEVELS.map(([name]) => name);

export function generateLevel(level: number, seed: number): FloorPlan {
  const [, recipe, mayBeUnsolvable] = LEVELS[level];
  const isUnsolvable = mayBeUnsolvable && seed % 2 === 1;
  return shuffleUntil(recipe, seed, (plan) =>
    isUnsolvable ? isTemptingButUnsolvable(plan) : isGoodPuzzle(plan, recipe),
  );
}
