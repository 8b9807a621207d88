import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { MAX_DRAWN_ROOMS } from '../dungeon.ts';
import { planSchema } from '../floor-plan.ts';
import { describePlan } from '../narrate/describe-plan.ts';
import { describeFloor } from '../narrate/painted-floor.ts';
import {
  anyRoom,
  floorSchema,
  MOST_COLUMNS,
  MOST_ROWS,
  roomCount,
  roomName,
} from '../painted-floor.ts';

export const LONGEST_DRAWN_ROUTE = 20_000;
const LONGEST_SPOKEN_ROUTE = 40;

const room = wholeNumber(0, MAX_DRAWN_ROOMS - 1);

/** Rooms are given by their places in the plan's list, which keeps a long walk small. */
export const planDrawing = defineDrawing(
  'dungeons/plan',
  v.pipe(
    v.object({
      plan: planSchema,
      route: v.optional(listOf(room, LONGEST_DRAWN_ROUTE)),
      marked: v.optional(listOf(room, MAX_DRAWN_ROOMS)),
      visits: v.optional(listOf(v.custom<number>(Number.isFinite), MAX_DRAWN_ROOMS)),
    }),
    v.check(({ plan, route = [], marked = [], visits = [] }) =>
      [...route, ...marked, visits.length - 1].every((at) => at < plan.rooms.length),
    ),
  ),
  ({ plan, route = [], marked = [], visits = [] }) => {
    const nameOf = (at: number): string => plan.rooms[at].name;
    const spoken =
      route.length > LONGEST_SPOKEN_ROUTE
        ? count(route.length - 1, 'move')
        : route.map(nameOf).join(' → ');
    return [
      route.length > 0 && `The route: ${spoken}.`,
      marked.length > 0 && `Ticked: ${list(marked.map(nameOf))}.`,
      visits.length > 0 &&
        `Visits: ${visits.map((times, at) => `${nameOf(at)} ${times}`).join(', ')}.`,
      describePlan(plan),
    ]
      .filter(Boolean)
      .join(' ');
  },
);

export const LONGEST_FLOOR_ROUTE = 200;

const costOrNone = v.custom<number | null>((cost) => cost === null || Number.isFinite(cost));

export const floorDrawing = defineDrawing(
  'dungeons/floor',
  v.pipe(
    v.object({
      floor: floorSchema,
      costs: listOf(costOrNone, MOST_COLUMNS * MOST_ROWS),
      route: listOf(anyRoom, LONGEST_FLOOR_ROUTE),
    }),
    v.check(({ floor, route }) => route.every((at) => at < roomCount(floor))),
  ),
  ({ floor, costs, route }) => {
    const rooms = describeFloor(
      floor,
      costs.map((cost) => cost ?? undefined),
    );
    return route.length > 0
      ? `The route: ${route.map((at) => roomName(floor, at)).join(' → ')}. ${rooms}`
      : rooms;
  },
);
