import type { PaintedFloor } from '$lib/dungeons/painted-floor.ts';

/** A cost to paint passages with, or something to move to another room. */
export type Brush = number | 'start' | 'goal';

export function painted(floor: PaintedFloor, passage: number, cost: number): PaintedFloor {
  if (floor.paint[passage] === cost) return floor;
  return { ...floor, paint: floor.paint.map((each, at) => (at === passage ? cost : each)) };
}
