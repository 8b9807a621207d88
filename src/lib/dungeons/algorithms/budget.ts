import { doorsWith, locksToOpen, type PreparedDungeon } from '../prepared-dungeon.ts';

export const LEAST_BUDGET = 1000;
export const MOST_BUDGET = 10_000;

/** Locked rooms, and doors that spend a key or need one. */
export function countLocks({ rooms, lockedRooms }: PreparedDungeon): number {
  const doors = doorsWith(rooms.values(), (exit) => exit.spends || exit.needs?.length);
  return lockedRooms.length + doors.length;
}

export function budgetFor(prepared: PreparedDungeon): number {
  const moves = prepared.rooms.size * countLocks(prepared) * 100;
  return Math.min(MOST_BUDGET, Math.max(LEAST_BUDGET, moves));
}

// With a goal there are no early answers: it may be out of reach with no lock, or need no key.
export function hasNothingToDo(prepared: PreparedDungeon): boolean {
  return !prepared.hasGoal && locksToOpen(prepared) === 0;
}

export function hasNoKeys({ hasGoal, carried, carriedSmallKeys, rooms }: PreparedDungeon): boolean {
  if (hasGoal || carried.length + carriedSmallKeys > 0) return false;
  return [...rooms.values()].every((room) => room.keys.length === 0 && !room.smallKeys);
}
