import { createRandom, type Random } from '../../random.ts';
import { finish } from '../../trace.ts';
import { dijkstra, routeOf, type CostedExit } from '../algorithms/dijkstra.ts';
import {
  BARE,
  cheapestOn,
  costedExits,
  MUD,
  passagesOf,
  ROCK,
  roomCount,
  STAIRS,
  stepsBetween,
  TOLL,
  type PaintedFloor,
} from '../painted-floor.ts';

const USUAL_PAINTS = [
  BARE,
  BARE,
  BARE,
  BARE,
  BARE,
  BARE,
  STAIRS,
  STAIRS,
  MUD,
  MUD,
  TOLL,
  ROCK,
  ROCK,
];

/** Every room can be reached. Each passage gets one of `paints`. */
export function randomFloor(
  random: Random,
  columns: number,
  rows: number,
  paints = USUAL_PAINTS,
): PaintedFloor {
  while (true) {
    const paint = passagesOf({ columns, rows }).map(() => random.pick(paints));
    const [start, goal] = [0, 1].map(() => random.int(0, columns * rows - 1));
    const floor = { columns, rows, paint, start, goal };
    if (!cheapestOn(floor).costs.includes(Infinity)) return floor;
  }
}

/** The cheapest of the routes with the fewest moves. */
export function shortestRoute(floor: PaintedFloor): number[] {
  const dearerThanAnyRoute = TOLL * roomCount(floor);
  const exits = costedExits(floor).map(
    ([from, to, cost]) => [from, to, cost + dearerThanAnyRoute] as const,
  );
  return routeOf(finish(dijkstra(roomCount(floor), exits, floor.start)), floor.goal);
}

/** One on which the crown is far away, and the cheapest route is neither a shortest one nor all bare. */
export function floorExample(seed: number, columns = 6, rows = 5): PaintedFloor {
  const random = createRandom(seed);
  while (true) {
    const floor = randomFloor(random, columns, rows);
    if (stepsBetween(floor, floor.start, floor.goal) < columns - 2) continue;
    const cheapest = cheapestOn(floor);
    const { length } = routeOf(cheapest, floor.goal);
    if (length > shortestRoute(floor).length && cheapest.costs[floor.goal] > length) return floor;
  }
}

export const FIRST_FLOOR: PaintedFloor = {
  columns: 6,
  rows: 5,
  paint: [...'5311913015115191111315991059919931111101311010305'].map(Number),
  start: 13,
  goal: 17,
};

/** How many of its rooms are settled when the proof's figure opens. */
export const FIRST_PAUSE = 12;

export const FIRST_SLIDE: CostedExit = [15, 9, -5];
