import type { Cell } from '../../dungeon.ts';
import type { RoomGraph } from './room-graph.ts';

/** Cells this far apart share a slot. At worst, that refuses a move that was possible. */
const SPAN = 512;
const slot = (x: number, y: number): number => (x & (SPAN - 1)) * SPAN + (y & (SPAN - 1));

const COST_OF_A_CROSSING = 2.2;
const COST_OF_A_SLANT = 0.8;
/** Draws rooms towards the middle, and more so up and down, since a screen is wide. */
const PULL = [0.001, 0.002];

/** A layout that is being improved, and how hard it is to read. */
export class ScoredLayout {
  readonly cells: Cell[];
  readonly #neighbours: RoomGraph['neighbours'];
  readonly #occupants = new Int16Array(SPAN * SPAN).fill(-1);

  constructor({ neighbours }: RoomGraph, cells: readonly Cell[]) {
    this.cells = [...cells];
    this.#neighbours = neighbours;
    cells.forEach(([x, y], room) => (this.#occupants[slot(x, y)] = room));
  }

  /** The room in a cell, or -1. */
  roomAt(x: number, y: number): number {
    return this.#occupants[slot(x, y)];
  }

  move(rooms: readonly number[], cells: readonly Cell[]): void {
    for (const room of rooms) this.#occupants[slot(this.cells[room][0], this.cells[room][1])] = -1;
    rooms.forEach((room, index) => {
      this.cells[room] = cells[index];
      this.#occupants[slot(cells[index][0], cells[index][1])] = room;
    });
  }

  /** Nothing for a doorway in a shared wall. A tunnel costs more if it is long or crosses rooms. */
  #costBetween(one: number, other: number): number {
    const from = this.cells[one];
    const dx = this.cells[other][0] - from[0];
    const dy = this.cells[other][1] - from[1];
    const length = Math.abs(dx) + Math.abs(dy);
    if (length === 1) return 0;
    let cost = 1 + Math.sqrt(length) + (dx !== 0 && dy !== 0 ? COST_OF_A_SLANT : 0);
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step < steps; step++) {
      const x = Math.round(from[0] + (dx * step) / steps);
      const y = Math.round(from[1] + (dy * step) / steps);
      if (this.roomAt(x, y) >= 0) cost += COST_OF_A_CROSSING;
    }
    return cost;
  }

  /** The share of the cost that comes from these rooms' places and exits. */
  costOf(rooms: readonly number[]): number {
    let cost = 0;
    for (const room of rooms) {
      cost += PULL[0] * this.cells[room][0] ** 2 + PULL[1] * this.cells[room][1] ** 2;
      for (const other of this.#neighbours[room]) {
        const between = this.#costBetween(room, other);
        cost += between > 0 && rooms.includes(other) ? between / 2 : between;
      }
    }
    return cost;
  }
}
