import { begin, enter, move, mustPay, usableExits, type Adventurer } from './adventurer.ts';
import type { FloorPlan } from './floor-plan.ts';
import { prepare, roomOf, type PreparedDungeon } from './prepared-dungeon.ts';

/** The room to walk into, or null to declare that the dungeon cannot be won. */
export type GameMove = string | null;

export interface Position {
  readonly prepared: PreparedDungeon;
  readonly adventurer: Adventurer;
  readonly before: Adventurer;
  /** The rooms walked through, start first. Bumping into a wall or a lock adds none. */
  readonly trail: readonly string[];
  /** The adventurer in each room of the trail. */
  readonly history: readonly Adventurer[];
}

export function replay(plan: FloorPlan, moves: readonly GameMove[]): Position {
  const prepared = prepare(plan);
  const history = [begin(prepared)];
  let before = enter(prepared);
  for (const room of moves) {
    if (room === null) continue;
    roomOf(prepared, room);
    const adventurer = (before = history[history.length - 1]);
    const exits = usableExits(prepared, adventurer).filter((exit) => exit.to === room);
    const exit = exits.find((each) => !mustPay(adventurer, each)) ?? exits.at(0);
    if (exit) history.push(move(prepared, adventurer, exit));
  }
  const trail = history.map((adventurer) => adventurer.room);
  return { prepared, adventurer: history[history.length - 1], before, trail, history };
}
