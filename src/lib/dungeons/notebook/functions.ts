import * as v from 'valibot';
import { explain, InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  flag,
  isNumber,
  listOf,
  named,
  optional,
  parameter,
  seed,
  text,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import type { CallContext } from '../../notebook/course/types.ts';
import { checked } from '../../schema.ts';
import { finish } from '../../trace.ts';
import { quote } from '../../words.ts';
import { budgetFor } from '../algorithms/budget.ts';
import { floodFill } from '../algorithms/flood.ts';
import { solveDungeon } from '../algorithms/solve.ts';
import { walkDungeon } from '../algorithms/walk-dungeon.ts';
import { MAX_RUNS, walkMany } from '../algorithms/walk-many.ts';
import { walkOdds } from '../algorithms/walk-odds.ts';
import { createPicker } from '../algorithms/walk-random.ts';
import { walk } from '../algorithms/walk.ts';
import { checkStart, prepareChecked } from '../check-setup.ts';
import { MAX_DRAWN_ROOMS, type Dungeon, type Setup } from '../dungeon.ts';
import { corridor } from '../examples/corridor.ts';
import { keyHall } from '../examples/key-hall.ts';
import { KEY_NAMES, ROOM_NAMES, shuffleDungeon } from '../examples/shuffle.ts';
import { isNames } from '../exercises/shared/plain-rooms.ts';
import { planSchema } from '../floor-plan.ts';
import type { PreparedDungeon } from '../prepared-dungeon.ts';
import { roomList, simpleRooms } from '../programs/arguments.ts';
import { parseDungeon } from '../read/parse-dungeon.ts';
import { LONGEST_DRAWN_ROUTE, planDrawing } from './drawings.ts';
import { EXAMPLES, layOut } from './examples.ts';
import { asDungeon, dungeon, setup } from './parameters.ts';
import { isRecord } from '../../notebook/is-record.ts';

const MOST_HALL_KEYS = 30;

const prepared = (given: Dungeon, part: Setup): PreparedDungeon =>
  checkStart(prepareChecked(given, part), part);

const few = (usual: number): Parameter<number> => optional(whole(0, KEY_NAMES.length), usual);

const visitCounts = parameter<string[] | Record<string, number>>(
  'a list of the rooms visited, or a number for each room’s name',
  (value) =>
    Array.isArray(value)
      ? value.every((name) => typeof name === 'string')
      : isRecord(value) && Object.values(value).every((times) => isNumber(times) && times >= 0),
);

const drawDungeon = define(
  {
    dungeon,
    route: optional(listOf(text, 'room names', LONGEST_DRAWN_ROUTE)),
    visits: optional({ ...visitCounts, takesObject: (_, couldBeNames) => !couldBeNames }),
    marked: optional(listOf(text, 'room names', LONGEST_DRAWN_ROUTE)),
  },
  ({ dungeon, route, visits, marked }, { sandboxes, show }) => {
    const plan = layOut(dungeon, sandboxes.dungeons);
    if (!v.is(planSchema, plan)) throw new InputError('This dungeon is too large to draw.');
    const places = new Map(plan.rooms.map(({ name }, at) => [name, at]));
    function placeOf(name: string): number {
      const place = places.get(name);
      if (place === undefined) throw new InputError(`There is no room called ${quote(name)}.`);
      return place;
    }
    const counts = plan.rooms.map(() => 0);
    if (Array.isArray(visits)) for (const name of visits) counts[placeOf(name)]++;
    else for (const [name, times] of Object.entries(visits ?? {})) counts[placeOf(name)] = times;
    show(
      planDrawing.of({
        plan,
        route: route?.map(placeOf),
        visits: visits && counts,
        marked: marked && [...new Set(marked.map(placeOf))],
      }),
    );
  },
);

export const functions = {
  exampleDungeon: define(
    { name: optional(named(EXAMPLES), EXAMPLES.house) },
    ({ name: plan }) => plan,
  ),
  corridorDungeon: define({ length: optional(whole(3, MAX_DRAWN_ROOMS), 10) }, ({ length }) =>
    corridor(length),
  ),
  keyHallDungeon: define({ keys: optional(whole(1, MOST_HALL_KEYS), 3) }, ({ keys }) =>
    keyHall(keys),
  ),
  randomDungeon: define(
    {
      rooms: optional(whole(2, ROOM_NAMES.length), 10),
      locks: optional(whole(0, KEY_NAMES.length)),
      seed,
      oneWays: few(0),
      loops: few(1),
      tolls: few(0),
    },
    ({ seed, rooms, locks = Math.min(2, rooms - 1), ...more }) => {
      if (locks >= rooms) throw new InputError('There must be more rooms than locks.');
      return shuffleDungeon({ rooms, locks, ...more }, seed);
    },
  ),
  parseDungeon: define({ text }, ({ text }) => parseDungeon(text)),
  plainRooms: define({ dungeon }, ({ dungeon }) => simpleRooms(prepareChecked(dungeon))),
  roomList: define({ dungeon }, ({ dungeon }) => roomList(dungeon)),
  solveDungeon: define({ dungeon, ...setup, route: optional(flag) }, ({ dungeon, ...rest }) =>
    solveDungeon(dungeon, rest),
  ),
  floodFill: define({ dungeon, ...setup }, ({ dungeon, ...rest }) => {
    const { solved, reached, keys } = finish(floodFill(prepared(dungeon, rest)));
    return { solved, reached, keys };
  }),
  walkDungeon: define(
    { dungeon, seed, ...setup, allowRandomStart: optional(flag) },
    ({ dungeon, ...rest }) => walkDungeon(dungeon, rest),
  ),
  walkRoute: define({ dungeon, seed, ...setup }, ({ dungeon, seed, ...rest }) => {
    const rooms: string[] = [];
    for (const { label, adventurer } of walk(prepared(dungeon, rest), {
      pick: createPicker(seed),
    })) {
      if (label === 'arrive') rooms.push(adventurer.room);
    }
    return rooms;
  }),
  walkMany: define(
    { dungeon, runs: whole(1, MAX_RUNS), seed, ...setup, randomStart: optional(flag) },
    ({ dungeon, ...rest }) => walkMany(dungeon, rest),
  ),
  walkOdds: define({ dungeon, ...setup, randomStart: optional(flag) }, ({ dungeon, ...rest }) =>
    walkOdds(dungeon, rest),
  ),
  moveBudget: define({ dungeon }, ({ dungeon }) => budgetFor(prepareChecked(dungeon))),
  drawDungeon,
};

export const sandboxes = {
  dungeons: (stored: unknown) =>
    stored === undefined ? EXAMPLES.abbey : checked(planSchema, stored, 'The sandbox'),
};

function isWalk({ rooms }: Dungeon, answer: unknown): boolean {
  const leadsTo = (from: string, room: string): boolean =>
    rooms.some(({ name, exits }) => name === from && exits.some(({ to }) => to === room));
  return isNames(answer) && answer.slice(1).every((room, at) => leadsTo(answer[at], room));
}

export const followers = {
  /** A dungeon or its rooms, and then perhaps the start. */
  'dungeons/rooms'([first, start]: readonly unknown[], context: CallContext, answer: unknown) {
    const rooms: unknown[] = Object.values(
      Object(isRecord(first) && 'start' in first ? first.rooms : first),
    );
    if (rooms.length === 0 || !rooms.every((room) => isRecord(room) && 'exits' in room))
      return undefined;
    try {
      const read = asDungeon(first as object);
      const plan = layOut(
        typeof start === 'string' ? { ...read, start } : read,
        context.sandboxes.dungeons,
      );
      return { plan, walks: isWalk(plan, answer) };
    } catch (error) {
      explain(error);
      return undefined;
    }
  },
};
