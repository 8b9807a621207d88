import { record } from '../../trace.ts';
import {
  dijkstra,
  type Aim,
  type CheapestRoutes,
  type DijkstraStep,
} from '../algorithms/dijkstra.ts';
import { costedExits, roomCount, stepsBetween, type PaintedFloor } from '../painted-floor.ts';

/** All that the search knows after one of its steps. */
export interface FloorStep extends CheapestRoutes, Omit<DijkstraStep, 'label'> {
  readonly label: DijkstraStep['label'] | 'done';
  /** The room's cost before this step. */
  readonly was: number;
  /** In order. */
  readonly settled: readonly number[];
}

export function floorSearch(floor: PaintedFloor, aim?: Aim): FloorStep[] {
  const count = roomCount(floor);
  const costs = new Array<number>(count).fill(Infinity);
  const parents = new Array<number>(count).fill(-1);
  let settled: number[] = [];
  const steps = record(dijkstra(count, costedExits(floor), floor.start, aim)).steps.map(
    (step): FloorStep => {
      const was = costs[step.room];
      costs[step.room] = step.cost;
      parents[step.room] = step.parent;
      if (step.label === 'settle') settled = [...settled, step.room];
      return { ...step, was, settled, costs: [...costs], parents: [...parents] };
    },
  );
  return [...steps, { ...steps[steps.length - 1], label: 'done' }];
}

/** For each room that gets settled, what is known once its offers are made. */
export function afterEachRoom(floor: PaintedFloor, aim?: Aim): FloorStep[] {
  const steps = floorSearch(floor, aim);
  return steps.filter(
    (step, at) => step.settled.length > 0 && steps[at + 1]?.settled.length !== step.settled.length,
  );
}

export const waitingAt = ({ costs, settled }: FloorStep): number[] =>
  [...costs.keys()].filter((room) => costs[room] < Infinity && !settled.includes(room));

/** A*'s aim. No passage costs under 1, so a `weight` of 1 never estimates too much. */
export const aimAtGoal = (floor: PaintedFloor, weight = 1): Required<Aim> => ({
  goal: floor.goal,
  estimate: (room) => weight * stepsBetween(floor, room, floor.goal),
});
