import { createRandom, type Random } from '../../random.ts';
import type { Cell, Room } from '../dungeon.ts';
import { nearestCell } from './compass-layout.ts';
import { COMPASS } from './plan.ts';

type Graph = readonly (readonly number[])[];

const ROUNDS = 25;
const TRIES = 8;
const NUDGES_A_ROOM = 400;
const MOST_NUDGE_WORK = 120_000;

function neighboursOf(rooms: readonly Room[]): Graph {
  const numbers = new Map(rooms.map(({ name }, number) => [name, number]));
  const sets = rooms.map(() => new Set<number>());
  rooms.forEach(({ exits }, from) => {
    for (const to of exits.map((exit) => numbers.get(exit.to) ?? from)) {
      if (to === from) continue;
      sets[from].add(to);
      sets[to].add(from);
    }
  });
  return sets.map((set) => [...set]);
}

function distancesFrom(graph: Graph, start: number): number[] {
  const distances = new Map([[start, 0]]);
  for (const [room, distance] of distances) {
    for (const next of graph[room]) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return graph.map((_, room) => distances.get(room) ?? Math.sqrt(graph.length));
}

/** Pulls every pair of rooms towards the distance that a player must walk between them. */
function spreadOut(graph: Graph, random: Random): [number, number][] {
  const distances = graph.map((_, room) => distancesFrom(graph, room));
  const points = graph.map((): [number, number] => [random.float(), random.float()]);
  for (let round = 0, strength = 400; round < ROUNDS; round++, strength *= 0.7) {
    for (const one of random.shuffled([...graph.keys()])) {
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

const slot = ([x, y]: Cell): number => x * 4096 + y;

function snap(points: readonly Cell[], angle: number): Cell[] {
  const taken = new Set<number>();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(([x, y]) => {
    const wanted: Cell = [Math.round(x * cos - y * sin), Math.round(x * sin + y * cos)];
    const cell = nearestCell(wanted, (each) => !taken.has(slot(each)));
    taken.add(slot(cell));
    return cell;
  });
}

/** Nothing for a doorway in a shared wall. A tunnel costs more the longer it is. */
function costAt(graph: Graph, cells: readonly Cell[], room: number): number {
  let cost = 0;
  for (const other of graph[room]) {
    const length =
      Math.abs(cells[room][0] - cells[other][0]) + Math.abs(cells[room][1] - cells[other][1]);
    if (length > 1) cost += 1 + Math.sqrt(length);
  }
  return cost;
}

/** Simulated annealing: moves a room beside a neighbour, and keeps most changes for the better. */
function tidy(graph: Graph, cells: Cell[], random: Random): Cell[] {
  const occupants = new Map(cells.map((cell, room) => [slot(cell), room]));
  const meanDegree = Math.max(2, graph.flat().length / graph.length);
  const nudges = Math.min(graph.length * NUDGES_A_ROOM, MOST_NUDGE_WORK / meanDegree);
  for (let nudge = 0; nudge < nudges; nudge++) {
    const room = random.int(0, graph.length - 1);
    if (graph[room].length === 0) continue;
    const [beside, [, step]] = [cells[random.pick(graph[room])], random.pick(COMPASS)];
    const from = cells[room];
    const to: Cell = [beside[0] + step[0], beside[1] + step[1]];
    const other = occupants.get(slot(to)) ?? room;
    const cost = (): number =>
      costAt(graph, cells, room) + (other === room ? 0 : costAt(graph, cells, other));
    const before = cost();
    cells[other] = from;
    cells[room] = to;
    const temperature = 0.9 * (1 - nudge / nudges);
    if (cost() - before <= -temperature * Math.log(1 - random.float())) {
      occupants.delete(slot(from));
      occupants.set(slot(cells[other]), other).set(slot(to), room);
    } else {
      cells[other] = to;
      cells[room] = from;
    }
  }
  return cells;
}

/** Lays any graph on the grid, with as many of its neighbours side by side as it can manage. */
export function gridLayout(rooms: readonly Room[]): Cell[] {
  const graph = neighboursOf(rooms);
  const random = createRandom(1);
  const points = spreadOut(graph, random);
  const tries = Array.from({ length: TRIES }, (_, turn) => {
    const cells = tidy(graph, snap(points, (turn / TRIES) * (Math.PI / 2)), random);
    return { cells, cost: cells.reduce((sum, _, room) => sum + costAt(graph, cells, room), 0) };
  });
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).cells;
}
