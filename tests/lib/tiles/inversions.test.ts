import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { countInversions, InputError } from '../../../src/lib/index.ts';
import { countByMerging } from '../../../src/lib/tiles/algorithms/fast/count-inversions.ts';
import { insertionSort } from '../../../src/lib/tiles/algorithms/insertion-sort.ts';
import {
  afterNeighbourSwaps,
  ascending,
  inversionsOf,
  roundsOfSwaps,
  sortedRow,
} from '../../../src/lib/tiles/algorithms/inversions.ts';
import { mergeSort } from '../../../src/lib/tiles/algorithms/merge-sort.ts';
import { FIRST_ROW, randomRow } from '../../../src/lib/tiles/examples/rows.ts';
import { countByHalves } from '../../../src/lib/tiles/exercises/count-by-halves.ts';
import { countQuickly } from '../../../src/lib/tiles/exercises/count-quickly.ts';
import {
  comparisonsFor,
  DOUBLING_SEED,
  doublingExperiment,
} from '../../../src/lib/tiles/experiments/doubling.ts';
import {
  insertionTime,
  mergeTime,
  overtakingSize,
} from '../../../src/lib/tiles/experiments/handicap.ts';
import { countWentWrong, stripLists } from '../../../src/lib/tiles/follow/row-lists.ts';
import { insertionSortListing } from '../../../src/lib/tiles/programs/listings/insertion-sort.ts';
import { mergeSortListing } from '../../../src/lib/tiles/programs/listings/merge-sort.ts';
import { parseRow } from '../../../src/lib/tiles/read/parse-row.ts';
import { rowGame } from '../../../src/lib/tiles/row-game.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';
import { instancesOf, permutations, traced } from './support.ts';

const rows = permutations(12).map((shows) => shows.map((piece) => piece + 1));

describe('countInversions', () => {
  test('matches a check of every pair, on any numbers, and changes nothing', () =>
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ noNaN: true })), {
          maxLength: 60,
          size: 'max',
        }),
        (values) => {
          expect(countInversions(Object.freeze(values))).toBe(inversionsOf(values).length);
        },
      ),
    ));

  test('takes a million values', () => {
    expect(countInversions(sortedRow(1e6).reverse())).toBe((1e6 * (1e6 - 1)) / 2);
  });

  test.each([
    ['321', /list of numbers/],
    [undefined, /list of numbers/],
    [[1, '2'], /index 1/],
    [[1, 2, NaN], /index 2/],
    [Array(2), /index 0/],
  ])('refuses %j', (values, message) => {
    expect(() => countInversions(values)).toThrow(InputError);
    expect(() => countInversions(values)).toThrow(message);
  });

  test('is the fewest swaps of neighbours, for every row of six', () => {
    const distances = new Map([[sortedRow(6).join(), 0]]);
    for (const [key, distance] of distances) {
      const row = key.split(',').map(Number);
      expect(countInversions(row)).toBe(distance);
      for (let gap = 0; gap < 5; gap++) {
        const next = afterNeighbourSwaps(row, [gap]).join();
        if (!distances.has(next)) distances.set(next, distance + 1);
      }
    }
    expect(distances.size).toBe(720);
  });
});

test('both sorts, the tuned twin and the strings agree', () =>
  fc.assert(
    fc.property(rows, (row) => {
      const { inversions, comparisons } = countByMerging(row);
      const [merged, inserted] = [record(mergeSort(row)), record(insertionSort(row))];
      expect(merged.result).toEqual(ascending(row));
      expect(merged.steps.at(-1)).toMatchObject({ row: ascending(row), inversions, comparisons });
      expect(inserted.steps.at(-1)).toMatchObject({ row: ascending(row), swaps: inversions });
      // After a take or a swap, the strip in hand is compared with its left neighbour, if it has one.
      expect(comparisonsFor(row).insertion).toBe(
        inserted.steps.filter(({ place }) => place > 0).length,
      );
      expect(roundsOfSwaps(row).flat()).toHaveLength(inversions);
    }),
  ));

test('the listings', async () => {
  const samples = [FIRST_ROW.row, [1, 2], ...[3, 7, 12].map((strips) => randomRow(1, strips).row)];
  await expectListing(
    samples.map((row) => ({ listing: insertionSortListing(row), ...record(insertionSort(row)) })),
  );
  await expectListing(
    samples.map((row) => ({ listing: mergeSortListing(row), ...record(mergeSort(row)) })),
  );
});

test('what the lesson says about growth', () => {
  const lastFactor = (order, sort) => {
    const [before, after] = doublingExperiment(order, DOUBLING_SEED).slice(-2);
    return after[sort] / before[sort];
  };
  expect(lastFactor('shuffled', 'insertion')).toBeCloseTo(4, 0);
  expect(lastFactor('shuffled', 'merge')).toBeGreaterThan(2);
  expect(lastFactor('shuffled', 'merge')).toBeLessThan(2.3);
  for (const { insertion, merge } of doublingExperiment('nearly', DOUBLING_SEED))
    expect(insertion).toBeLessThan(merge);
  expect(insertionTime(1e6)).toBe(250e9);
  for (const slower of [1, 10, 1000]) {
    const size = overtakingSize(slower);
    expect(mergeTime(size, slower)).toBeLessThan(insertionTime(size));
    expect(mergeTime(size - 1, slower)).toBeGreaterThanOrEqual(insertionTime(size - 1));
  }
});

test('the game knows a perfect score from a wasteful one, and refuses a swap past the end', () => {
  const perfect = roundsOfSwaps(FIRST_ROW.row).flat();
  expect(rowGame.status(FIRST_ROW, perfect).message).toMatch(/Nobody/);
  expect(rowGame.status(FIRST_ROW, [0, 0, ...perfect]).message).toContain(
    `done in ${perfect.length}`,
  );
  expect(rowGame.status(FIRST_ROW, perfect.slice(0, -1)).outcome).toBe('playing');
  expect(() => rowGame.status(FIRST_ROW, [7])).toThrow(InputError);
});

test('a typed row', () => {
  for (const text of ['3 1 2', '\ufeff 3,1, 2\r\n', '[2, 0, 1]', '３，１，２', '3\t1\u00a02;'])
    expect(parseRow(text)).toEqual([3, 1, 2]);
  const refused = {
    '': /at least two/,
    '312': /space between/,
    '1 1': /1 is there twice/,
    '1 3': /2 is missing/,
    '1 2.5': /“2.5”/,
    '-1 0': /“-1”/,
    ['1 '.repeat(1e5)]: /at most 12/,
  };
  for (const [text, message] of Object.entries(refused))
    expect(() => parseRow(text)).toThrow(message);
});

test('the three counts of “Count by halves” add up to the fourth', () => {
  for (const instance of instancesOf(countByHalves, 20)) {
    const [left, right, between, all] = [0, 1, 2, 3].map((asked) =>
      countByHalves.modelMove(instance, Array(asked)),
    );
    expect([left + right + between, all]).toEqual(
      Array(2).fill(countInversions(instance.halves.flat())),
    );
  }
});

test('ties are named only when they explain the count', () => {
  expect(countQuickly.judge([2, 1, 2, 1], 5).message).toMatch(/equal numbers/);
  expect(countQuickly.judge([2, 1, 2, 1], 4).message).not.toMatch(/equal numbers/);
});

test('checking every pair is right, but too slow', async () => {
  const source = `function countInversions(row) {
    let count = 0;
    for (let j = 0; j < row.length; j++) for (let i = 0; i < j; i++) if (row[i] > row[j]) count++;
    return count;
  }`;
  const { verdict } = await gradeProgram(countQuickly, 1, source, runInNode);
  expect(verdict).toMatchObject({
    mistake: 'too-slow',
    message: expect.stringMatching(/is right .* too slow/),
  });
});

test.each(['javascript', 'python'])(
  'a merge in %s is drawn, and its first wrong call is blamed',
  async (language) => {
    const row = [3, 4, 1, 2];
    const { solution } = countQuickly.languages[language];
    const reader = await traced(countQuickly, language, solution, row);
    const scenes = Array.from({ length: reader.length }, (_, step) =>
      stripLists(row, reader.at(step), solution),
    );
    expect(scenes).toContainEqual([
      expect.objectContaining({ name: 'row', strips: row }),
      { name: 'left', strips: [3, 4], pointers: [{ name: 'i', at: 0 }] },
      { name: 'right', strips: [1, 2], pointers: [{ name: 'j', at: 1 }] },
      { name: 'merged', strips: [1], pointers: [] },
    ]);
    expect(countWentWrong(row, reader)).toBeUndefined();
    const blamed = async (name) => {
      const { source } = samplePrograms(countQuickly.id, 'wrong', language).find((each) =>
        each.name.startsWith(name),
      );
      return countWentWrong(row, await traced(countQuickly, language, source, row)).reason;
    };
    expect(await blamed('one-each')).toMatch(
      /given \[3, 4, 1, 2\], which has 4 inversions. It returns a count of 2/,
    );
    expect(await blamed('drops-the-rest')).toMatch(/returns \[3\], but its caller needs \[3, 4\]/);
  },
);
