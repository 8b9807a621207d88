import type { CheapestRoutes, CostedExit } from './dijkstra.ts';

/** Right with negative costs too. Undefined if the start leads to a cycle whose costs add up to less than 0. */
export function bellmanFord(
  count: number,
  exits: readonly CostedExit[],
  start: number,
): CheapestRoutes | undefined {
  const costs = new Array<number>(count).fill(Infinity);
  const parents = new Array<number>(count).fill(-1);
  costs[start] = 0;
  for (let round = 0; round < count; round++) {
    let changed = false;
    for (const [from, to, cost] of exits) {
      if (costs[from] + cost >= costs[to]) continue;
      costs[to] = costs[from] + cost;
      parents[to] = from;
      changed = true;
    }
    if (!changed) return { costs, parents };
  }
  return undefined;
}
