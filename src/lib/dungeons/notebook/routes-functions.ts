import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  isNumber,
  listOf,
  optional,
  parameter,
  text,
  unlessNames,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import { cheapestRoutes } from '../algorithms/cheapest-routes.ts';
import type { CostedExit } from '../algorithms/dijkstra.ts';
import { FIRST_FLOOR } from '../examples/floors.ts';
import {
  costedExits,
  floorSchema,
  MOST_COLUMNS,
  MOST_ROWS,
  roomCount,
  roomNames,
  type PaintedFloor,
} from '../painted-floor.ts';
import { readFloor } from '../read/read-floor.ts';
import { floorDrawing, LONGEST_FLOOR_ROUTE } from './drawings.ts';
import { dungeon } from './parameters.ts';

const MOST_ITEMS = 1_000_000;
const MOST_ROOMS = MOST_COLUMNS * MOST_ROWS;

const exit = parameter<CostedExit>(
  'three numbers: from, to and cost',
  (value) => Array.isArray(value) && value.length === 3 && value.every(isNumber),
);
const cost = parameter<number | null>(
  'a number, or nothing',
  (value) => value === null || isNumber(value),
);
const floor: Parameter<PaintedFloor> = {
  expected: 'a painted floor',
  read: (value) => (v.is(floorSchema, value) ? v.parse(floorSchema, value) : undefined),
  takesObject: unlessNames,
};

export const functions = {
  adjacencyLists: define({ dungeon }, ({ dungeon: { rooms } }) =>
    Object.fromEntries(
      rooms.map(({ name, exits }) => [
        name,
        exits.filter(({ blocked }) => !blocked).map(({ to }) => to),
      ]),
    ),
  ),
  cheapestRoutes: define(
    {
      count: whole(1, MOST_ITEMS),
      exits: listOf(exit, 'exits', MOST_ITEMS),
      start: whole(0, MOST_ITEMS),
    },
    ({ count, exits, start }) => {
      const { costs, parents } = cheapestRoutes(count, exits, start);
      return { costs: costs.map((each) => (each === Infinity ? null : each)), parents };
    },
  ),
  paintedFloor: define({ text: optional(text) }, ({ text }) => {
    const read = text === undefined ? FIRST_FLOOR : readFloor(text);
    return { ...read, count: roomCount(read), names: roomNames(read), exits: costedExits(read) };
  }),
  drawFloor: define(
    {
      floor,
      costs: optional(listOf(cost, 'costs', MOST_ROOMS)),
      route: optional(listOf(whole(0, MOST_ROOMS - 1), 'rooms', LONGEST_FLOOR_ROUTE)),
    },
    ({ floor, costs = [], route = [] }, { show }) => {
      const stray = route.find((room) => room >= roomCount(floor));
      if (stray !== undefined) throw new InputError(`This floor has no room ${stray}.`);
      show(floorDrawing.of({ floor, costs, route }));
    },
  ),
};
