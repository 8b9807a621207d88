import { count, list } from '../../words.ts';
import { routeOf } from '../algorithms/dijkstra.ts';
import { shortestRoute } from '../examples/floors.ts';
import { waitingAt, type FloorStep } from '../experiments/floor-search.ts';
import {
  cheapestOn,
  namedExits,
  roomName,
  spentAlong,
  type PaintedFloor,
} from '../painted-floor.ts';

/** A floor in words, for someone who cannot see it. */
export function describeFloor(
  floor: PaintedFloor,
  costs: readonly (number | undefined)[] = [],
): string {
  const rooms = Object.entries(namedExits(floor)).map(([name, exits], room) => {
    const ways = list(exits.map(([to, cost]) => `${to} for ${cost}`)) || 'no room';
    return Number.isFinite(costs[room])
      ? `${name}, marked ${costs[room]}, leads to ${ways}.`
      : `${name} leads to ${ways}.`;
  });
  return `A floor of ${floor.columns} by ${floor.rows} rooms. The start is ${roomName(floor, floor.start)}, and the crown is in ${roomName(floor, floor.goal)}. ${rooms.join(' ')}`;
}

export function compareRoutes(floor: PaintedFloor): string {
  const [cheap, short] = [routeOf(cheapestOn(floor), floor.goal), shortestRoute(floor)];
  if (cheap.length === 0) return 'Rock blocks every route to the crown.';
  const [least, direct] = [cheap, short].map((route) => spentAlong(floor, route).at(-1));
  const [moves, fewest] = [cheap, short].map((route) => count(route.length - 1, 'move'));
  return least === direct
    ? `The cheapest route costs ${least}. It takes ${fewest}, and no route takes fewer.`
    : `The cheapest route costs ${least}, in ${moves}. The dotted one takes only ${fewest}, but it costs ${direct}.`;
}

export function narrateFloorSearch(floor: PaintedFloor, step: FloorStep): string {
  const { cost, was, costs, parent } = step;
  const [room, from] = [roomName(floor, step.room), roomName(floor, parent)];
  const sum = `${costs[parent]} + ${cost - costs[parent]} = ${cost}`;
  switch (step.label) {
    case 'start':
      return `The start, ${room}, costs 0. No other room has an offer yet.`;
    case 'settle':
      return waitingAt(step).length === 0
        ? `${room} is the only waiting room. Settle it at ${cost}.`
        : `No waiting room is cheaper than ${room}. Settle it at ${cost}.`;
    case 'offer':
      return `From ${from}, room ${room} costs ${sum}. That is its first offer, so it starts to wait.`;
    case 'lower':
      return `From ${from}, room ${room} costs ${sum}. That beats ${was}, so ${from} is its new parent.`;
    case 'done':
      return costs[floor.goal] === Infinity
        ? 'No room is waiting, and the crown has had no offer. No route leads to it.'
        : `No room is waiting. The parents lead back from the crown along a route that costs ${costs[floor.goal]}.`;
  }
}

/** About a walk that tries to reach `next`, the cheapest waiting room, for less than its offer. */
export function narrateAttemptToBeat(
  floor: PaintedFloor,
  { costs, settled }: FloorStep,
  next: number,
  route: readonly number[],
): string {
  const spent = spentAlong(floor, route);
  const [name, offer, total] = [roomName(floor, next), costs[next], spent[spent.length - 1]];
  const out = route.findIndex((room) => !settled.includes(room));
  if (out < 0)
    return `${name} is the cheapest waiting room, at ${offer}. Can you walk there for less? So far you have spent ${total}.`;
  if (route[out] === next)
    return `You reached ${name} for ${spent[out]}, which is not less than ${offer}. Try a way round the outside.`;
  const left = `You left the settled rooms at ${roomName(floor, route[out])}, and by then you had spent ${spent[out]}.`;
  return route.at(-1) === next
    ? `${left} You reached ${name} for ${total}, which does not beat ${offer}.`
    : `${left} It is too late to beat ${offer}, because walking on can only add.`;
}
