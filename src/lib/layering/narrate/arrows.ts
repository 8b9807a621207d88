import { count, list } from '../../words.ts';
import { showSequence } from '../algorithms/steps.ts';
import {
  cycleIn,
  layersOfArrows,
  longestChain,
  placeable,
  type OrderStep,
} from '../algorithms/take-free.ts';
import { showCycle, waitsFor, type ArrowGraph } from '../arrow-graph.ts';
import { FULL, nameOf } from '../deck.ts';

export const named = (pattern: number): string => nameOf(FULL, pattern);

export function narrateOrder(graph: ArrowGraph, step: OrderStep): string {
  const { order, free, waiting, pattern = 0, next = 0 } = step;
  switch (step.label) {
    case 'count':
      return 'Count the arrows that point at each pattern. That is how many others it waits for.';
    case 'find':
      return free.length > 0
        ? `A count of 0 means free. That is true of ${list(free)}.`
        : 'No count is 0, so no pattern is free.';
    case 'take':
      return free.length > 0
        ? `Put down ${named(pattern)}. It would be just as good to take ${list(free, 'or')}.`
        : `Put down ${named(pattern)}, the only free pattern.`;
    case 'lower':
      return `${named(next)} no longer waits for ${named(pattern)}. Its count falls to ${waiting.get(next)}.`;
    case 'free':
      return `${named(next)} waits for nothing now, so it joins the free patterns.`;
    case 'done':
      return `Every pattern is down. The order ${showSequence(order)} obeys all the arrows.`;
    case 'stuck':
      return `Nothing is free, and ${graph.patterns.length - order.length} patterns are left. No order exists, because of ${showCycle(cycleIn(graph))}.`;
  }
}

/** `trail` goes against the arrows, and may end on a pattern that it already holds. */
export function narrateWalkBack(
  graph: ArrowGraph,
  trail: readonly number[],
  refused?: number,
): string {
  const placed = placeable(graph);
  const stuck = graph.patterns.length - placed.length;
  const here = trail.at(-1);
  if (stuck === 0) return 'These arrows have an order, so nothing is stuck. Try other arrows.';
  if (here === undefined) return `${stuck} patterns are stuck. Start at any of them.`;
  const first = trail.indexOf(here);
  if (first < trail.length - 1) {
    const cycle = trail.slice(first + 1).reverse();
    return `You have been at ${named(here)} before. Read forwards, your walk holds the cycle ${showCycle(cycle)}.`;
  }
  const ways = list(waitsFor(graph, placed, here).map(named), 'or');
  return refused === undefined
    ? `You are at ${named(here)}, and have seen ${trail.length} of the ${stuck} stuck patterns. Step back to ${ways}.`
    : `No arrow leads from ${named(refused)} to ${named(here)}. Step back to ${ways}.`;
}

export function narrateLayers(graph: ArrowGraph): string {
  const cycle = cycleIn(graph);
  if (cycle.length > 0) {
    return `The cycle ${showCycle(cycle)} never gets a layer, and nor does anything that waits for it.`;
  }
  const chain = longestChain(graph);
  return `${count(layersOfArrows(graph).length, 'layer')}. A longest chain is ${chain.join(' → ')}, with ${count(chain.length, 'pattern')}.`;
}
