import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'adjacencyLists(dungeon)',
    'For each room’s name, the names of the rooms that it leads to. Locks and keys are left out.',
    'adjacencyLists(exampleDungeon("labyrinth"))',
  ),
  entry(
    'cheapestRoutes(count, exits, start)',
    'Dijkstra’s algorithm. Rooms are numbered from 0, and an exit is [from, to, cost], one-way. It gives each room’s cost and parent. Where no route leads, the cost is empty and the parent is -1.',
    'cheapestRoutes(3, [[0, 1, 5], [0, 2, 1], [2, 1, 1]], 0)',
  ),
  entry(
    'paintedFloor(text)',
    'The floor of “The cheapest way”, or one written as in that lesson’s figures. It has count, names, exits, start and goal.',
    'paintedFloor("S 5 o 1 C")',
  ),
  entry(
    'drawFloor(floor, costs, route)',
    'Draws a painted floor, with a number in each room. A route is a list of room numbers.',
    'drawFloor(paintedFloor("S 5 o 1 C"), [0, 5, 6], [0, 1, 2])',
  ),
];
