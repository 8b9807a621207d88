import { longLevel } from '../src/lib/cutting/experiments/comparisons.ts';
import { cutMany } from '../src/lib/cutting/algorithms/fast/cut-many.ts';
import { formatSegments, type Segment } from '../src/lib/cutting/segment.ts';
import { sortThenSweep } from '../src/lib/cutting/algorithms/sort-then-sweep.ts';
import { bestPrizes, fewestCuts, fewestRows, parseSegments } from '../src/lib/index.ts';
import { createRandom } from '../src/lib/random.ts';
import { finish } from '../src/lib/trace.ts';
import { formatNumber } from '../src/lib/words.ts';
import { growth, milliseconds, showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const SEED = 1;

const FORMS: Record<string, (segments: Segment[]) => string> = {
  lines: (segments) => formatSegments(segments),
  CSV: (segments) =>
    `id,start,end\n${segments.map(({ start, end }) => `a,${start},${end}`).join('\n')}`,
  JSON: (segments) => JSON.stringify(segments.map(({ start, end }) => [start, end])),
};

function againstInsertion(size: number): Row {
  const segments = longLevel(size, SEED);
  const insertion = milliseconds(() => finish(sortThenSweep(segments)));
  return {
    measure: `fewestCuts, ${formatNumber(size)}`,
    result: showTime(milliseconds(() => fewestCuts(segments))),
    baseline: `${showTime(insertion)} by the lesson’s insertion sort, snapshots included`,
  };
}

export const suite: Suite = () => [
  ...[1000, 10_000].map(againstInsertion),
  growth({
    measure: 'fewestCuts',
    complexity: 'O(n log n)',
    size: 100_000,
    expected: 12,
    prepare(size) {
      const segments = longLevel(size, SEED);
      return () => fewestCuts(segments);
    },
  }),
  growth({
    measure: 'The sandbox’s busiest-point rule',
    complexity: 'O(n log n)',
    size: 100_000,
    expected: 12,
    prepare(size) {
      const segments = longLevel(size, SEED);
      return () => cutMany(segments, 'busiest');
    },
  }),
  growth({
    measure: 'fewestRows, with a row for every four segments',
    complexity: 'O(n log n)',
    size: 100_000,
    expected: 12,
    prepare(size) {
      const segments = longLevel(size, SEED).map(({ start, end }) => ({
        start,
        end: end + size / 2,
      }));
      return () => fewestRows(segments);
    },
  }),
  growth({
    measure: 'bestPrizes',
    complexity: 'O(n log n)',
    size: 100_000,
    expected: 12,
    prepare(size) {
      const random = createRandom(SEED);
      const segments = longLevel(size, SEED).map(({ start, end }) => ({
        start,
        end,
        prize: random.int(1, 99),
      }));
      return () => bestPrizes(segments);
    },
  }),
  ...Object.entries(FORMS).map(([form, write]) =>
    growth({
      measure: `parseSegments, ${form}`,
      complexity: 'O(n)',
      size: 100_000,
      expected: 10,
      prepare(size) {
        const text = write(longLevel(size, SEED));
        return () => parseSegments(text);
      },
    }),
  ),
];
