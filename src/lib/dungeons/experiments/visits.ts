import { bisectRight } from 'd3-array';
import type { WalkStep } from '../algorithms/walk.ts';

/** How often a walk had been in a room by a given move, without going over the walk again. */
export function countVisits(steps: readonly WalkStep[]): (room: string, move: number) => number {
  const arrivals = new Map<string, number[]>();
  for (const { label, adventurer, moves } of steps) {
    if (label !== 'arrive') continue;
    const times = arrivals.get(adventurer.room) ?? [];
    times.push(moves);
    arrivals.set(adventurer.room, times);
  }
  return (room, move) => bisectRight(arrivals.get(room) ?? [], move);
}
