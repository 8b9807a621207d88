import { createRandom, type Random } from '../../../random.ts';
import type { Cell, Room } from '../../dungeon.ts';
import { compassLayout, nearestCell } from './compass-layout.ts';
import { ScoredLayout } from './scored-layout.ts';
import { directionBetween } from '../../floor-plan.ts';
import { roomGraph, type RoomGraph } from './room-graph.ts';
import { tidy } from './tidy-layout.ts';

const ROUNDS = 25;
const TRIES = 3;
const NUDGES_A_ROOM = 2000;
const MOST_NUDGE_WORK = 400_000;

/** Pulls every pair of rooms towards the distance that a player must walk between them. */
function spreadOut({ distances }: RoomGraph, random: Random): [number, number][] {
  const points = distances.map((): [number, number] => [random.float(), random.float()]);
  for (let round = 0, strength = 400; round < ROUNDS; round++, strength *= 0.7) {
    for (const one of random.shuffled([...points.keys()])) {
      for (let other = 0; other < one; other++) {
        const wanted = distances[one][other] ** 0.8;
        const dx = points[one][0] - points[other][0];
        const dy = points[one][1] - points[other][1];
        const length = Math.sqrt(dx * dx + dy * dy) || 1;
        const pull = (Math.min(1, strength / wanted ** 2) * (length - wanted)) / length / 2;
        points[one][0] -= pull * dx;
        points[one][1] -= pull * dy;
        points[other][0] += pull * dx;
        points[other][1] += pull * dy;
      }
    }
  }
  return points;
}

/** The turn that brings most exits nearest to north, east, south or west. */
function squareAngle({ neighbours }: RoomGraph, points: readonly Cell[]): number {
  let [across, along] = [0, 0];
  neighbours.forEach((others, room) => {
    for (const other of others) {
      const angle = Math.atan2(
        points[other][1] - points[room][1],
        points[other][0] - points[room][0],
      );
      across += Math.sin(4 * angle);
      along += Math.cos(4 * angle);
    }
  });
  return -Math.atan2(across, along) / 4;
}

function turned(points: readonly Cell[], angle: number): Cell[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

/** Keeps the overall shape: each room takes the free cell nearest to its point. */
function snap(points: readonly Cell[]): Cell[] {
  const taken = new Set<string>();
  return points.map(([x, y]) => {
    const cell = nearestCell([Math.round(x), Math.round(y)], (each) => !taken.has(String(each)));
    taken.add(String(cell));
    return cell;
  });
}

/** Keeps the neighbours: exact for a dungeon that was designed on a grid with few gaps. */
function followBearings(rooms: readonly Room[], graph: RoomGraph, points: readonly Cell[]): Cell[] {
  const withBearings = rooms.map((room, from) => ({
    ...room,
    exits: graph.neighbours[from].map((to) => {
      const [dx, dy] = [0, 1].map((axis) => points[to][axis] - points[from][axis]);
      const step: Cell = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
      return { to: rooms[to].name, direction: directionBetween([0, 0], step) };
    }),
  }));
  return compassLayout(withBearings);
}

function centred(cells: readonly Cell[]): Cell[] {
  const [x, y] = [0, 1].map((axis) =>
    Math.round(cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length),
  );
  return cells.map((cell) => [cell[0] - x, cell[1] - y]);
}

/** Lays any graph on the grid, with as many of its neighbours side by side as it can manage. */
export function gridLayout(rooms: readonly Room[]): Cell[] {
  const graph = roomGraph(rooms);
  const random = createRandom(1);
  const spread = spreadOut(graph, random);
  const points = turned(spread, squareAngle(graph, spread));
  const meanDegree = Math.max(2, graph.neighbours.flat().length / rooms.length);
  const nudges = Math.min(rooms.length * NUDGES_A_ROOM, MOST_NUDGE_WORK / meanDegree);
  const tidied = Array.from({ length: TRIES }, (_, turn) => {
    const layout = new ScoredLayout(graph, snap(turned(points, (turn / TRIES) * (Math.PI / 2))));
    tidy(graph, layout, nudges, random);
    return layout;
  });
  const layouts = [
    ...tidied,
    new ScoredLayout(graph, centred(followBearings(rooms, graph, points))),
  ];
  const everyRoom = [...rooms.keys()];
  return layouts.sort((a, b) => a.costOf(everyRoom) - b.costOf(everyRoom))[0].cells;
}
