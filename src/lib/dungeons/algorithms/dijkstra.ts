import { Heap } from '../../heap.ts';
import type { Steps } from '../../trace.ts';

export type CostedExit = readonly [from: number, to: number, cost: number];

export interface CheapestRoutes {
  /** By room. `Infinity` where no route leads. */
  costs: number[];
  /** The room before each on a cheapest route. -1 for the start, and where no route leads. */
  parents: number[];
}

/** One change. `lower` is an offer to a room that already had one. */
export interface DijkstraStep {
  readonly label: 'start' | 'settle' | 'offer' | 'lower';
  readonly room: number;
  readonly parent: number;
  readonly cost: number;
}

export interface Aim {
  /** The search stops once this room is settled. */
  readonly goal?: number;
  /** Of the cost from a room to the goal. It makes the search A*. */
  readonly estimate?: (room: number) => number;
}

/** A settled room is never looked at again, so a negative cost can give a wrong answer. */
export function* dijkstra(
  count: number,
  exits: readonly CostedExit[],
  start: number,
  { goal, estimate }: Aim = {},
): Steps<DijkstraStep, CheapestRoutes> {
  // Adjacency lists, as chains of places in `exits`: a million small arrays would be slow to make.
  const firstExit = new Int32Array(count).fill(-1);
  const nextExit = new Int32Array(exits.length);
  for (let exit = exits.length - 1; exit >= 0; exit--) {
    nextExit[exit] = firstExit[exits[exit][0]];
    firstExit[exits[exit][0]] = exit;
  }

  const costs = new Array<number>(count).fill(Infinity);
  const parents = new Array<number>(count).fill(-1);
  const isSettled = new Uint8Array(count);
  // Of equal ranks, the one that has come further is nearer to the goal.
  const waiting = new Heap<{ room: number; cost: number; rank: number }>(
    (a, b) => a.rank - b.rank || b.cost - a.cost || a.room - b.room,
  );

  costs[start] = 0;
  waiting.push({ room: start, cost: 0, rank: 0 });
  yield { label: 'start', room: start, parent: -1, cost: 0 };
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { room } = next;
    // A room's dearer offers stay in the heap, and are passed over here.
    if (isSettled[room]) continue;
    isSettled[room] = 1;
    yield { label: 'settle', room, parent: parents[room], cost: costs[room] };
    if (room === goal) break;
    for (let exit = firstExit[room]; exit >= 0; exit = nextExit[exit]) {
      const to = exits[exit][1];
      const cost = costs[room] + exits[exit][2];
      if (isSettled[to] || cost >= costs[to]) continue;
      const label = costs[to] === Infinity ? 'offer' : 'lower';
      costs[to] = cost;
      parents[to] = room;
      waiting.push({ room: to, cost, rank: cost + (estimate?.(to) ?? 0) });
      yield { label, room: to, parent: room, cost };
    }
  }
  return { costs, parents };
}

/** From the start to this room. It is empty if no route leads there. */
export function routeOf({ costs, parents }: CheapestRoutes, room: number): number[] {
  const route: number[] = [];
  if (costs[room] < Infinity) for (let at = room; at >= 0; at = parents[at]) route.push(at);
  return route.reverse();
}
