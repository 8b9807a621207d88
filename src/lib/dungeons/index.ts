export type { Dungeon, Exit, ParsedDungeon, Room, Setup } from './dungeon.ts';
export { parseDungeon } from './read/parse-dungeon.ts';
export { solveDungeon, type Solution } from './solve.ts';
export { walkMany, type WalkSummary } from './walk-many.ts';
export type { WalkOdds } from './walk-distribution.ts';
export { walkOdds } from './walk-odds.ts';
export type { WalkOutcome, WalkResult } from './walk.ts';
export { walkDungeon } from './walk-dungeon.ts';
