import { finish, type Steps } from '../../trace.ts';
import { freePatterns, waitsFor, type ArrowGraph } from '../arrow-graph.ts';

export interface OrderStep {
  readonly label: 'count' | 'find' | 'take' | 'lower' | 'free' | 'done' | 'stuck';
  readonly order: readonly number[];
  /** Free, and not taken yet, the oldest first. */
  readonly free: readonly number[];
  /** For each pattern, how many arrows still point at it. */
  readonly waiting: ReadonlyMap<number, number>;
  /** The pattern that was taken last, and the one whose count it is lowering. */
  readonly pattern?: number;
  readonly next?: number;
}

/** Kahn's algorithm. It returns the patterns that can go down, which is all of them if it can. */
export function* takeFree(graph: ArrowGraph): Steps<OrderStep, readonly number[]> {
  const { patterns, arrows } = graph;
  let waiting = new Map(patterns.map((each) => [each, waitsFor(graph, [], each).length]));
  let [order, free]: (readonly number[])[] = [[], []];
  const snapshot = (label: OrderStep['label'], pattern?: number, next?: number): OrderStep => ({
    label,
    order,
    free,
    waiting,
    pattern,
    next,
  });
  yield snapshot('count');
  free = patterns.filter((each) => waiting.get(each) === 0);
  yield snapshot('find');
  while (free.length > 0) {
    const [pattern, ...rest] = free;
    [order, free] = [[...order, pattern], rest];
    yield snapshot('take', pattern);
    for (const [, next] of arrows.filter(([from]) => from === pattern)) {
      waiting = new Map(waiting).set(next, (waiting.get(next) ?? 0) - 1);
      yield snapshot('lower', pattern, next);
      if (waiting.get(next) !== 0) continue;
      free = [...free, next];
      yield snapshot('free', pattern, next);
    }
  }
  yield snapshot(order.length === patterns.length ? 'done' : 'stuck');
  return order;
}

export const placeable = (graph: ArrowGraph): readonly number[] => finish(takeFree(graph));

export const hasOrder = (graph: ArrowGraph): boolean =>
  placeable(graph).length === graph.patterns.length;

/** Walks backwards among the stuck patterns until one comes twice. Empty if none is stuck. */
export function cycleIn(graph: ArrowGraph): number[] {
  const placed = placeable(graph);
  let here = graph.patterns.find((pattern) => !placed.includes(pattern));
  if (here === undefined) return [];
  const trail: number[] = [];
  while (!trail.includes(here)) {
    trail.push(here);
    [here] = waitsFor(graph, placed, here);
  }
  return trail.slice(trail.indexOf(here)).reverse();
}

/** Takes all the free patterns at once, until none is free. */
export function layersOfArrows(graph: ArrowGraph): number[][] {
  const layers: number[][] = [];
  for (;;) {
    const free = freePatterns(graph, layers.flat());
    if (free.length === 0) return layers;
    layers.push(free.sort((a, b) => a - b));
  }
}

/** One pattern from each layer, bottom first, each pointing at the next. */
export function longestChain(graph: ArrowGraph): number[] {
  const chain: number[] = [];
  for (const layer of layersOfArrows(graph).reverse()) {
    const candidates = chain.length > 0 ? waitsFor(graph, [], chain[0]) : layer;
    chain.unshift(candidates.filter((pattern) => layer.includes(pattern))[0]);
  }
  return chain;
}
