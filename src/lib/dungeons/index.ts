export type { Dungeon, Exit, ParsedDungeon, Room, Setup } from './dungeon.ts';
export { cheapestRoutes, type CheapestRoutes } from './algorithms/cheapest-routes.ts';
export { parseDungeon } from './read/parse-dungeon.ts';
export { solveDungeon, type Solution } from './algorithms/solve.ts';
export { walkMany, type WalkSummary } from './algorithms/walk-many.ts';
export type { WalkOdds } from './algorithms/walk-distribution.ts';
export { walkOdds } from './algorithms/walk-odds.ts';
export type { WalkOutcome, WalkResult } from './algorithms/walk.ts';
export { walkDungeon } from './algorithms/walk-dungeon.ts';
