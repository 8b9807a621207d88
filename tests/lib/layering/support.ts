import * as fc from 'fast-check';

export const CLASSIC_TABLE = [[], [2], [1], [], [], [6], [5]];

export const seeds = (amount) => Array.from({ length: amount }, (_, seed) => seed);

export const tables = fc
  .integer({ min: 1, max: 5 })
  .chain((size) =>
    fc
      .array(fc.boolean(), { minLength: size * size, maxLength: size * size })
      .map((bits) =>
        seeds(size).map((a) =>
          seeds(size).filter((b) => a !== b && bits[Math.min(a, b) * size + Math.max(a, b)]),
        ),
      ),
  );

/** A table, a sequence and a shuffle of that sequence. */
export const cases = tables.chain((table) =>
  fc
    .array(fc.nat(table.length - 1), { maxLength: 7 })
    .chain((a) => fc.shuffledSubarray(a, { minLength: a.length }).map((b) => ({ table, a, b }))),
);

/** Every sequence that swaps of clear neighbours can reach, as text. */
export function reachable(start, table) {
  const seen = new Map([[start.join(), start]]);
  for (const order of seen.values()) {
    for (let at = 1; at < order.length; at++) {
      if (!table[order[at]].includes(order[at - 1])) continue;
      const next = order.with(at, order[at - 1]).with(at - 1, order[at]);
      if (!seen.has(next.join())) seen.set(next.join(), next);
    }
  }
  return seen;
}
