import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { MAX_DRAWN_ROOMS } from '../dungeon.ts';
import { planSchema } from '../floor-plan.ts';
import { describePlan } from '../narrate/describe-plan.ts';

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
