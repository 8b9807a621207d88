import { InputError } from '../../input-error.ts';
import { finish } from '../../trace.ts';
import { formatNumber } from '../../words.ts';
import { dijkstra, type CheapestRoutes, type CostedExit } from './dijkstra.ts';

export type { CheapestRoutes };

const MAX_COUNT = 10_000_000;

const shown = (value: unknown): string =>
  typeof value === 'number' || value === undefined
    ? String(value)
    : `a value of type ${typeof value}`;

/** The cheapest cost from `start` to each of the rooms 0 to `count` − 1, in O((rooms + exits) log rooms). */
export function cheapestRoutes(
  count: number,
  exits: readonly CostedExit[],
  start: number,
): CheapestRoutes {
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT) {
    throw new InputError(
      `The count of rooms must be a whole number from 1 to ${formatNumber(MAX_COUNT)}, not ${shown(count)}.`,
    );
  }
  const isRoom = (room: number): boolean => Number.isInteger(room) && room >= 0 && room < count;
  const rooms = `The rooms are numbered from 0 to ${count - 1}.`;
  if (!isRoom(start))
    throw new InputError(`The start is ${shown(start)}, which is not a room. ${rooms}`);
  if (!Array.isArray(exits))
    throw new InputError('The exits must be a list, each as [from, to, cost].');

  for (let at = 0; at < exits.length; at++) {
    const exit: CostedExit = exits[at];
    if (!Array.isArray(exit) || exit.length !== 3)
      throw new InputError(`The exit at index ${at} must be [from, to, cost].`);
    if (!isRoom(exit[0]) || !isRoom(exit[1])) {
      throw new InputError(
        `The exit at index ${at} leads from ${shown(exit[0])} to ${shown(exit[1])}. ${rooms}`,
      );
    }
    if (!Number.isFinite(exit[2]))
      throw new InputError(
        `The cost of the exit at index ${at} must be a finite number, not ${shown(exit[2])}.`,
      );
    if (exit[2] < 0)
      throw new InputError(
        `The exit at index ${at} has the negative cost ${exit[2]}. Every cost must be 0 or more.`,
      );
  }
  const routes = finish(dijkstra(count, exits, start));
  const { costs } = routes;
  if (exits.some((exit: CostedExit) => costs[exit[0]] < Infinity && costs[exit[1]] === Infinity)) {
    throw new InputError('The costs along a route add up to more than a number can hold.');
  }
  return routes;
}
