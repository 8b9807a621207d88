import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countErrors } from '../../../src/lib/layering/experiments/error-rate.ts';
import { onTopAccepts } from '../../../src/lib/layering/algorithms/on-top.ts';
import {
  countOrders,
  mustComeBefore,
  orderGraph,
} from '../../../src/lib/layering/algorithms/orders.ts';
import { finish } from '../../../src/lib/trace.ts';
import { cases, CLASSIC_TABLE, reachable, seeds, tables } from './support.ts';

const allClear = seeds(12).map((a) => seeds(12).filter((b) => a !== b));

test('the graph and the count hold every order that swaps reach', () =>
  fc.assert(
    fc.property(cases, ({ table, a }) => {
      const expected = [...reachable(a, table).keys()];
      const { orders, links, distances } = orderGraph(a, table, Infinity);
      expect(orders.map(String).sort()).toEqual(expected.sort());
      expect(countOrders(a, table)).toBe(expected.length);
      expect(links.every(([from, to]) => distances[to] === distances[from] + 1)).toBe(true);
    }),
  ));

test('orders are counted where they are too many to list, up to a limit', () => {
  expect(orderGraph(seeds(12), allClear, 60)).toBeUndefined();
  expect(countOrders(seeds(12), allClear)).toBe(479_001_600);
  expect(countOrders([...seeds(12), ...seeds(12)], allClear)).toBeUndefined();
});

test('the must-come-before arrows allow just the orders that swaps reach', () =>
  fc.assert(
    fc.property(cases, ({ table, a, b }) => {
      const copyNumber = (at) => a.slice(0, at).filter((p) => p === a[at]).length;
      const placeInB = (at) => [...b.keys()].filter((place) => b[place] === a[at])[copyNumber(at)];
      const obeys = mustComeBefore(a, table).every(([low, high]) => placeInB(low) < placeInB(high));
      expect(obeys).toBe(reachable(a, table).has(b.join()));
    }),
    { numRuns: 400 },
  ));

test('an arrow that others imply is left out', () => {
  expect(mustComeBefore([0, 3, 4], CLASSIC_TABLE).join(' ')).toBe('0,1 1,2');
});

test('counting errors gives the known counts for the classic table', () => {
  const plan = { patterns: seeds(7), table: CLASSIC_TABLE, maxSequences: 7 ** 5 };
  expect(finish(countErrors(plan)).counts).toEqual([
    { length: 2, pairs: 4, rejected: 0 },
    { length: 3, pairs: 64, rejected: 16 },
    { length: 4, pairs: 736, rejected: 236 },
    { length: 5, pairs: 7400, rejected: 2712 },
  ]);
});

test('counting errors agrees with trying every pair', () =>
  fc.assert(
    fc.property(tables, (table) => {
      const patterns = seeds(table.length);
      const all = patterns.flatMap((a) => patterns.flatMap((b) => patterns.map((c) => [a, b, c])));
      const pairs = all.flatMap((a) =>
        [...reachable(a, table).values()].slice(1).map((b) => [a, b]),
      );
      const rejected = pairs.filter(([a, b]) => !onTopAccepts(a, b, table)).length;
      const { counts } = finish(countErrors({ patterns, table, maxSequences: 125 }));
      expect(counts[1]).toEqual({ length: 3, pairs: pairs.length, rejected });
    }),
    { numRuns: 30 },
  ));
