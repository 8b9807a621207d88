import { onTopLayers } from '../algorithms/on-top.ts';
import { orderGraph } from '../algorithms/orders.ts';
import { harmlessGaps } from '../algorithms/swaps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

export interface ErrorCount {
  readonly length: number;
  /** Ordered pairs of different sequences that are equal up to swaps. */
  readonly pairs: number;
  /** Those of them that layer-on-top tells apart. */
  readonly rejected: number;
}

export interface ErrorCounts {
  readonly counts: readonly ErrorCount[];
  /** From 0 to 1. */
  readonly progress: number;
}

export interface ErrorCountSetup {
  readonly patterns: readonly number[];
  readonly table: Table;
  /** No length is tried that has more sequences than this. */
  readonly maxSequences: number;
}

export const MAX_COUNTED_SEQUENCES = 1_000_000;
const MAX_COUNTED_LENGTH = 8;

export function lengthsToCount(patterns: number, maxSequences: number): number[] {
  const lengths = Array.from({ length: MAX_COUNTED_LENGTH - 1 }, (_, index) => index + 2);
  return lengths.filter((length) => patterns ** length <= maxSequences);
}

/** False if the last pattern could be swapped down past a larger one. */
function endsInOrder(sequence: Sequence, table: Table): boolean {
  const last = sequence[sequence.length - 1];
  for (let at = sequence.length - 2; at >= 0 && !overlap(table, last, sequence[at]); at--) {
    if (sequence[at] > last) return false;
  }
  return true;
}

/** Each stack once, as the smallest of its orders. */
function* stacks(
  setup: ErrorCountSetup,
  length: number,
  start: Sequence = [],
): Generator<Sequence> {
  if (start.length === length) return yield start;
  for (const pattern of setup.patterns) {
    const longer = [...start, pattern];
    if (endsInOrder(longer, setup.table)) yield* stacks(setup, length, longer);
  }
}

/** Tries every sequence of each length, and counts the equal pairs that layer-on-top rejects. */
export function* countErrors(setup: ErrorCountSetup): Generator<ErrorCounts, ErrorCounts, void> {
  const { patterns, table } = setup;
  const lengths = lengthsToCount(patterns.length, setup.maxSequences);
  const total = lengths.reduce((sum, length) => sum + patterns.length ** length, 0);
  let counts: ErrorCount[] = [];
  let tried = 0;
  for (const length of lengths) {
    let [pairs, rejected] = [0, 0];
    for (const stack of stacks(setup, length)) {
      if (harmlessGaps(stack, table).length === 0) {
        tried++;
        continue;
      }
      const orders = orderGraph(stack, table, Infinity)?.orders ?? [];
      const alike = new Map<string, number>();
      for (const order of orders) {
        const flat = onTopLayers(order, table).join();
        alike.set(flat, (alike.get(flat) ?? 0) + 1);
      }
      pairs += orders.length * (orders.length - 1);
      for (const size of alike.values()) rejected += size * (orders.length - size);
      tried += orders.length;
      yield { counts, progress: tried / total };
    }
    counts = [...counts, { length, pairs, rejected }];
  }
  return { counts, progress: 1 };
}
