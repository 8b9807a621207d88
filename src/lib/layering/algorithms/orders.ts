import { harmlessGaps, swapAt } from './swaps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

export const MAX_PART_STACKS = 20_000;

export interface OrderGraph {
  readonly orders: readonly Sequence[];
  /** The fewest swaps from the first order to each. */
  readonly distances: readonly number[];
  /** Pairs of orders that are one harmless swap apart, the nearer one first. */
  readonly links: readonly (readonly [number, number])[];
}

/** Every order of a stack, by breadth-first search; undefined if there are more than `limit`. */
export function orderGraph(start: Sequence, table: Table, limit: number): OrderGraph | undefined {
  const orders = [start];
  const distances = [0];
  const links: [number, number][] = [];
  const found = new Map([[start.join(), 0]]);
  for (const [from, order] of orders.entries()) {
    for (const gap of harmlessGaps(order, table)) {
      const next = swapAt(order, gap);
      const to = found.get(next.join()) ?? orders.length;
      if (to === orders.length) {
        if (to === limit) return undefined;
        found.set(next.join(), to);
        orders.push(next);
        distances.push(distances[from] + 1);
      }
      if (to > from) links.push([from, to]);
    }
  }
  return { orders, distances, links };
}

/** For each place, one bit for every earlier place whose pattern it overlaps. */
function needsOf(sequence: Sequence, table: Table): number[] {
  return sequence.map((pattern, at) =>
    sequence
      .slice(0, at)
      .reduce((bits, other, place) => bits | (Number(overlap(table, pattern, other)) << place), 0),
  );
}

/**
 * Counts the orders of up to 31 patterns without listing them, by counting the ways to reach each
 * part-built stack. Undefined past `MAX_PART_STACKS` of those, or past what a number holds exactly.
 */
export function countOrders(sequence: Sequence, table: Table): number | undefined {
  const needs = needsOf(sequence, table);
  let ways = new Map([[0, 1]]);
  let partStacks = 0;
  for (let size = 0; size < sequence.length; size++) {
    const grown = new Map<number, number>();
    for (const [down, count] of ways) {
      for (let place = 0; place < needs.length; place++) {
        const next = down | (1 << place);
        if (next === down || (needs[place] & ~down) !== 0) continue;
        grown.set(next, (grown.get(next) ?? 0) + count);
      }
      if (partStacks + grown.size > MAX_PART_STACKS) return undefined;
    }
    partStacks += grown.size;
    ways = grown;
  }
  const [total] = ways.values();
  return Number.isSafeInteger(total) ? total : undefined;
}

/** Pairs of places, lower first, that must keep their order. Pairs that others imply are left out. */
export function mustComeBefore(sequence: Sequence, table: Table): [number, number][] {
  const beneath: number[] = [];
  return needsOf(sequence, table).flatMap((needs, upper) => {
    const lowers = [...beneath.keys()].filter((lower) => needs & (1 << lower));
    const implied = lowers.reduce((bits, lower) => bits | beneath[lower], 0);
    beneath.push(needs | implied);
    return lowers
      .filter((lower) => !(implied & (1 << lower)))
      .map((lower): [number, number] => [lower, upper]);
  });
}
