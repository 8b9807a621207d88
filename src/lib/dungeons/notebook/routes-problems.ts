import type { Problem } from '../../notebook/course/problem.ts';
import { randomFloor } from '../examples/floors.ts';
import { randomLabyrinth, walledRooms } from '../examples/labyrinths.ts';
import { costsIn, writeTheCosts } from '../exercises/write-the-costs.ts';
import { isRoute, writeTheRoute } from '../exercises/write-the-route.ts';
import { planOf, type Labyrinth } from '../labyrinth.ts';
import type { PaintedFloor } from '../painted-floor.ts';
import { floorDrawing, LONGEST_DRAWN_ROUTE, planDrawing } from './drawings.ts';

const columnsFor = (size: number): number => 2 + Math.floor(size / 4);
const rowsFor = (size: number): number => 2 + Math.floor(size / 6);

const shortestRoute: Problem<Labyrinth> = {
  takes: ['exits', 'start', 'crown'],
  returns:
    'a route with the fewest moves, as a list of rooms from the start to the crown, or an empty list if there is none. exits[room] lists the rooms that a room leads to',
  generate: (random, size) =>
    randomLabyrinth(random, walledRooms(columnsFor(size), rowsFor(size)), 3),
  args: writeTheRoute.args,
  judge: writeTheRoute.judge,
  modelAnswer: writeTheRoute.modelAnswer,
  shrink: writeTheRoute.shrink,
  draw(labyrinth, answer) {
    const names = labyrinth.rooms.map(({ name }) => name);
    const rooms = isRoute(answer) ? answer.slice(0, LONGEST_DRAWN_ROUTE) : [];
    return planDrawing.of({
      plan: planOf(labyrinth),
      route: rooms.map((name) => names.indexOf(name)).filter((at) => at >= 0),
    });
  },
};

const cheapestCosts: Problem<PaintedFloor> = {
  takes: ['exits', 'start'],
  returns:
    'the cheapest cost of every room, under its name. exits[room] lists pairs: a room that it leads to, and the cost',
  generate: (random, size) => randomFloor(random, columnsFor(size), rowsFor(size)),
  args: writeTheCosts.args,
  judge: writeTheCosts.judge,
  modelAnswer: writeTheCosts.modelAnswer,
  shrink: writeTheCosts.shrink,
  draw: (floor, answer) =>
    floorDrawing.of({
      floor,
      costs: costsIn(floor, answer).map((cost) => cost ?? null),
      route: [],
    }),
};

export const problems = { 'shortest-route': shortestRoute, 'cheapest-costs': cheapestCosts };
