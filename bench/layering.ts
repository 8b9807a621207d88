import { layerByFalling, layerOnTop, orderOf, sameStack, type Table } from '../src/lib/index.ts';
import { FULL, tableOf } from '../src/lib/layering/deck.ts';
import { fall } from '../src/lib/layering/algorithms/falling.ts';
import { countOrders, orderGraph } from '../src/lib/layering/algorithms/orders.ts';
import { createRandom } from '../src/lib/random.ts';
import { finish } from '../src/lib/trace.ts';
import { growth, milliseconds, showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const table = tableOf(FULL);
const upTo = (length: number): number[] => [...Array(length).keys()];

function linear(measure: string, run: (sequence: number[]) => unknown): Row {
  return growth({
    measure: `${measure}, patterns`,
    complexity: 'O(n)',
    size: 10_000,
    expected: 10,
    prepare(size) {
      const random = createRandom(1);
      const sequence = upTo(size).map(() => random.int(0, FULL - 1));
      return () => run(sequence);
    },
  });
}

/** Every Frame falls past the whole tower of Stars. */
function longFalls(): Row {
  const sequence = upTo(2000).map((at) => (at < 1000 ? 1 : 2));
  return {
    measure: 'layerByFalling, 2,000 patterns with long falls',
    result: showTime(milliseconds(() => layerByFalling(sequence, table))),
    baseline: `${showTime(milliseconds(() => finish(fall(sequence, table))))} layer by layer`,
  };
}

function counting(): Row {
  const allClear: Table = upTo(8).map((a) => upTo(8).filter((b) => a !== b));
  return {
    measure: 'Counting the 40,320 orders of 8 clear patterns',
    result: showTime(milliseconds(() => countOrders(upTo(8), allClear))),
    baseline: `${showTime(milliseconds(() => orderGraph(upTo(8), allClear, Infinity)))} listing them`,
  };
}

function givingUp(): Row {
  const allClear: Table = upTo(FULL).map((a) => upTo(FULL).filter((b) => a !== b));
  const time = milliseconds(() => countOrders([...upTo(FULL), ...upTo(FULL)], allClear));
  return {
    measure: 'Counting orders up to the sandbox’s limit',
    result: showTime(time),
    baseline: `${showTime(milliseconds(() => countOrders(upTo(FULL), allClear)))} for 12 clear patterns`,
    target: { text: 'under 50 ms', met: time < 50 },
  };
}

/** A shuffled chain with as many arrows again that skip ahead. One more arrow can close it. */
function ordering(isCycle: boolean): Row {
  return growth({
    measure: `orderOf ${isCycle ? 'with a cycle' : 'with an order'}, items`,
    complexity: 'O(n + m)',
    size: 100_000,
    expected: 10,
    prepare(size) {
      const random = createRandom(1);
      const items = random.shuffled(upTo(size));
      const arrows = upTo(size - 1).flatMap((at): [number, number][] => [
        [items[at], items[at + 1]],
        [items[at], items[random.int(at + 1, size - 1)]],
      ]);
      if (isCycle) arrows.push([items[size - 1], items[size >> 1]]);
      return () => orderOf(size, arrows);
    },
  });
}

export const suite: Suite = () => [
  linear('layerOnTop', (sequence) => layerOnTop(sequence, table)),
  linear('layerByFalling', (sequence) => layerByFalling(sequence, table)),
  linear('sameStack', (sequence) => sameStack(sequence, sequence, table)),
  ordering(false),
  ordering(true),
  longFalls(),
  counting(),
  givingUp(),
];
