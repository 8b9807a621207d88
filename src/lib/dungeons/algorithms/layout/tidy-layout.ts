import type { Random } from '../../../random.ts';
import type { Cell } from '../../dungeon.ts';
import type { ScoredLayout } from './scored-layout.ts';
import { COMPASS } from '../../floor-plan.ts';
import type { RoomGraph } from './room-graph.ts';

const WING_SHARE = 0.2;
const LARGEST_WING = 64;
const FIRST_TEMPERATURE = 1.6;

type Change = readonly [rooms: number[], cells: Cell[]];

/** Puts a room in a cell, and whoever was there in its place. */
function swap(layout: ScoredLayout, room: number, to: Cell): Change {
  const other = layout.roomAt(to[0], to[1]);
  if (other < 0 || other === room) return [[room], [to]];
  return [
    [room, other],
    [to, layout.cells[room]],
  ];
}

/** A room and all that is built on to it, on its side of the exit to `anchor`. */
function wingOf(graph: RoomGraph, { cells }: ScoredLayout, room: number, anchor: number): number[] {
  const [near, far] = [graph.distances[room], graph.distances[anchor]];
  const wing = [room];
  for (let index = 0; index < wing.length && wing.length <= LARGEST_WING; index++) {
    const cell = cells[wing[index]];
    for (const next of graph.neighbours[wing[index]]) {
      const apart = Math.abs(cells[next][0] - cell[0]) + Math.abs(cells[next][1] - cell[1]);
      if (apart === 1 && near[next] < far[next] && !wing.includes(next)) wing.push(next);
    }
  }
  return wing;
}

/** Carries a wing whole, turned or mirrored, so that its first room lands in a cell. */
function carry(
  layout: ScoredLayout,
  wing: number[],
  to: Cell,
  symmetry: number,
): Change | undefined {
  const pivot = layout.cells[wing[0]];
  const cells: Cell[] = [];
  for (const room of wing) {
    const dx = (layout.cells[room][0] - pivot[0]) * (symmetry & 1 ? -1 : 1);
    const dy = (layout.cells[room][1] - pivot[1]) * (symmetry & 2 ? -1 : 1);
    const cell: Cell = symmetry & 4 ? [to[0] + dy, to[1] + dx] : [to[0] + dx, to[1] + dy];
    const other = layout.roomAt(cell[0], cell[1]);
    if (other >= 0 && !wing.includes(other)) return undefined;
    cells.push(cell);
  }
  return [wing, cells];
}

function propose(graph: RoomGraph, layout: ScoredLayout, random: Random): Change | undefined {
  const room = random.int(0, layout.cells.length - 1);
  if (graph.neighbours[room].length === 0) return undefined;
  const anchor = random.pick(graph.neighbours[room]);
  const step = random.pick(COMPASS)[1];
  const to: Cell = [layout.cells[anchor][0] + step[0], layout.cells[anchor][1] + step[1]];
  if (random.float() >= WING_SHARE) return swap(layout, room, to);
  return carry(layout, wingOf(graph, layout, room, anchor), to, random.int(0, 7));
}

/** Simulated annealing: keeps each change for the better, and ever fewer of those for the worse. */
export function tidy(graph: RoomGraph, layout: ScoredLayout, nudges: number, random: Random): void {
  for (let nudge = 0; nudge < nudges; nudge++) {
    const change = propose(graph, layout, random);
    if (!change) continue;
    const [rooms, cells] = change;
    const [before, places] = [layout.costOf(rooms), rooms.map((room) => layout.cells[room])];
    layout.move(rooms, cells);
    const temperature = FIRST_TEMPERATURE * (1 - nudge / nudges);
    const allowed = -temperature * Math.log(1 - random.float());
    if (layout.costOf(rooms) - before > allowed) layout.move(rooms, places);
  }
}
