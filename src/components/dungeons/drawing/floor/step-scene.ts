import { routeOf } from '$lib/dungeons/algorithms/dijkstra.ts';
import type { FloorStep } from '$lib/dungeons/experiments/floor-search.ts';
import type { PaintedFloor } from '$lib/dungeons/painted-floor.ts';
import { searchScene, type FloorScene } from './scene.ts';

/** The newest settled room stands out, and the route is that of the room that the step is about. */
export function stepScene({ goal }: PaintedFloor, step: FloorStep): FloorScene {
  const isDone = step.label === 'done';
  return {
    ...searchScene(step, isDone ? undefined : step.settled.at(-1)),
    route: routeOf(step, isDone ? goal : step.room),
  };
}
