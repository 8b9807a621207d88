import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { finish } from '../trace.ts';
import { dijkstra, type CheapestRoutes, type CostedExit } from './algorithms/dijkstra.ts';

/** A grid of rooms, numbered in reading order, whose passages have costs. */
export interface PaintedFloor {
  readonly columns: number;
  readonly rows: number;
  /** The cost of each of `passagesOf`, the same both ways, or `ROCK`. */
  readonly paint: readonly number[];
  readonly start: number;
  readonly goal: number;
  /** A one-way exit in place of a passage. Its cost may be negative. */
  readonly slide?: CostedExit;
}

type Size = Pick<PaintedFloor, 'columns' | 'rows'>;
export type Passage = readonly [number, number];

export const [ROCK, BARE, STAIRS, MUD, TOLL] = [0, 1, 3, 5, 9];
export const [MOST_COLUMNS, MOST_ROWS] = [7, 6];

export const roomCount = ({ columns, rows }: Size): number => columns * rows;
export const cellOf = ({ columns }: Size, room: number): [number, number] => [
  room % columns,
  Math.floor(room / columns),
];
export const columnName = (column: number): string => String.fromCharCode(65 + column);

/** "B3": the column, and then the row. */
export function roomName(size: Size, room: number): string {
  const [x, y] = cellOf(size, room);
  return columnName(x) + (y + 1);
}

export const roomNames = (size: Size): string[] =>
  Array.from({ length: roomCount(size) }, (_, room) => roomName(size, room));

/** Each pair of neighbours: for each room, the one on its right and then the one below. */
export function passagesOf(size: Size): Passage[] {
  const passages: Passage[] = [];
  for (let room = 0; room < roomCount(size); room++) {
    if ((room + 1) % size.columns > 0) passages.push([room, room + 1]);
    if (room + size.columns < roomCount(size)) passages.push([room, room + size.columns]);
  }
  return passages;
}

export const isSlide = ({ slide }: PaintedFloor, passage: Passage): boolean =>
  slide !== undefined && passage.includes(slide[0]) && passage.includes(slide[1]);

export function costedExits(floor: PaintedFloor): CostedExit[] {
  const exits: CostedExit[] = floor.slide ? [floor.slide] : [];
  passagesOf(floor).forEach((passage, at) => {
    const [[one, other], cost] = [passage, floor.paint[at]];
    if (cost !== ROCK && !isSlide(floor, passage))
      exits.push([one, other, cost], [other, one, cost]);
  });
  return exits;
}

/** The exits as a learner's program gets them: by a room's name, each neighbour's name and the cost. */
export function namedExits(floor: PaintedFloor): Record<string, [string, number][]> {
  const names = roomNames(floor);
  const lists = Object.fromEntries(names.map((name): [string, [string, number][]] => [name, []]));
  for (const [from, to, cost] of costedExits(floor)) lists[names[from]].push([names[to], cost]);
  return lists;
}

/** What has been spent on reaching each room of a route. It is Infinity from the first wall on. */
export function spentAlong(floor: PaintedFloor, route: readonly number[]): number[] {
  const exits = costedExits(floor);
  let spent = 0;
  return route.map((room, at) => {
    if (at > 0)
      spent += exits.find(([from, to]) => from === route[at - 1] && to === room)?.[2] ?? Infinity;
    return spent;
  });
}

export const cheapestOn = (floor: PaintedFloor): CheapestRoutes =>
  finish(dijkstra(roomCount(floor), costedExits(floor), floor.start));

/** The moves between two rooms if no rock were in the way. */
export function stepsBetween(size: Size, one: number, other: number): number {
  const [[x, y], [toX, toY]] = [cellOf(size, one), cellOf(size, other)];
  return Math.abs(x - toX) + Math.abs(y - toY);
}

export const anyRoom: Schema<number> = wholeNumber(0, MOST_COLUMNS * MOST_ROWS - 1);

/** A floor with no slide. */
export const floorSchema: Schema<PaintedFloor> = v.pipe(
  v.object({
    columns: wholeNumber(1, MOST_COLUMNS),
    rows: wholeNumber(1, MOST_ROWS),
    paint: listOf(wholeNumber(ROCK, TOLL), 2 * MOST_COLUMNS * MOST_ROWS),
    start: anyRoom,
    goal: anyRoom,
  }) as Schema<PaintedFloor>,
  v.check(
    (floor) =>
      floor.paint.length === passagesOf(floor).length &&
      Math.max(floor.start, floor.goal) < roomCount(floor),
  ),
);
