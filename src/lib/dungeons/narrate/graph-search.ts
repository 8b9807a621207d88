import { count, list } from '../../words.ts';
import {
  routeTo,
  searchAt,
  visitsOf,
  type Order,
  type SearchStep,
} from '../algorithms/graph-search.ts';
import type { Labyrinth } from '../labyrinth.ts';

const LIST = { flood: 'queue', dive: 'stack' };
const TAKEN = { flood: 'oldest', dive: 'newest' };

export function narrateGraphSearch(labyrinth: Labyrinth, order: Order, step: SearchStep): string {
  const { room, parent, moves } = step.arrival;
  const { visits, waiting } = searchAt(step);
  switch (step.label) {
    case 'start':
      return `Only the start, ${room}, is waiting.`;
    case 'visit':
      return parent === undefined
        ? `Visit ${room}. It is the start, so it gets 0 moves and no parent.`
        : `The ${TAKEN[order]} is ${room}, so visit it. Its parent is ${parent}, and that makes ${moves - 1} + 1 = ${count(moves, 'move')}.`;
    case 'skip':
      return `The ${TAKEN[order]} is ${room}, but it has had its visit. Skip it.`;
    case 'add': {
      const found = waiting.filter((each) => each.parent === room).map((each) => each.room);
      return `The list of ${room} has rooms to visit. Add ${list(found)} to the ${LIST[order]}.`;
    }
    case 'back':
      if (parent === undefined) return `${room} has no parent: it is the start.`;
      return room === labyrinth.goal
        ? `Nothing is waiting. Now read the route backwards: the crown is in ${room}, whose parent is ${parent}.`
        : `The parent of ${room} is ${parent}.`;
    case 'done': {
      const route = routeTo(visits, labyrinth.goal);
      if (route.length === 0)
        return 'Nothing is waiting, and the crown was never visited. No route leads to it.';
      const fewest = routeTo(visitsOf(labyrinth, 'flood'), labyrinth.goal).length - 1;
      return route.length - 1 === fewest
        ? `The route is ${route.join(' ')}. It takes ${count(fewest, 'move')}, and none takes fewer.`
        : `The route is ${route.join(' ')}. It takes ${route.length - 1} moves, but it can be done in ${fewest}.`;
    }
  }
}
