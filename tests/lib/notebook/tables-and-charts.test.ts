import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { outputSchema } from '../../../src/lib/notebook/output-schema.ts';
import { outputText } from '../../../src/lib/notebook/output-text.ts';
import { sortRows } from '../../../src/lib/notebook/sort-rows.ts';
import { shownBy } from '../../support/course.ts';

const ROWS = [
  { n: 1, mine: 5, name: 'a' },
  { n: 2, mine: 7, name: 'b' },
];

test.each([
  [
    [[{ a: 1 }, { b: [2] }]],
    ['a', 'b'],
    [
      [1, null],
      [null, '[2]'],
    ],
  ],
  [[ROWS, ['name']], ['name'], [['a'], ['b']]],
  [
    [
      [[1, 2], [3]],
      ['x', 'y'],
    ],
    ['x', 'y'],
    [
      [1, 2],
      [3, null],
    ],
  ],
  [
    [['p', 'q']],
    ['index', 'value'],
    [
      [0, 'p'],
      [1, 'q'],
    ],
  ],
  [
    [{ 10: 1, 9: 2 }],
    ['name', 'value'],
    [
      [9, 2],
      [10, 1],
    ],
  ],
  [
    [{ a: [1, 2], b: [3, 4] }],
    ['a', 'b'],
    [
      [1, 3],
      [2, 4],
    ],
  ],
  [[{ hall: { keys: 2 } }], ['name', 'keys'], [['hall', 2]]],
])('a table from %j', (args, columns, rows) => {
  expect(shownBy('showTable', ...args)).toEqual({ type: 'table', columns, rows });
});

test('a long table is cut, and says so', () => {
  const table = shownBy('showTable', Array(10_005).fill(1));
  expect([table.rows.length, table.leftOut]).toEqual([10_000, 5]);
  expect(outputText(table)).toMatch(/^index {2}value\n {4}0 {6}1\n[^]*… and 9,955 more rows$/);
});

test('rows sort by number, then by text with its numbers, and keep empty cells last', () => {
  const rows = ['room 10', null, 10, 'room 2', 9].map((cell) => [cell]);
  expect(sortRows(rows, 0, false).flat()).toEqual([9, 10, 'room 2', 'room 10', null]);
  expect(sortRows(rows, 0, true).flat()).toEqual(['room 10', 'room 2', 10, 9, null]);
});

const POINTS = [
  [1, 5],
  [2, 7],
];

test.each([
  [[[null, 5, 7]]],
  [[POINTS]],
  [
    [
      [1, 2],
      [5, 7],
    ],
  ],
  [[{ x: [1, 2], y: [5, 7] }]],
  [[[1, 2], { mine: [5, 7] }]],
  [[{ 2: 7, 1: 5 }]],
  [[ROWS]],
  [[ROWS, 'n', 'mine']],
  [[ROWS, { y: ['mine'], title: 'Mine' }]],
  [[{ n: [1, 2], mine: [5, 7] }, 'n']],
  [[{ mine: POINTS }]],
])('a chart from %j', (args) => {
  expect(shownBy('lineChart', ...args).series.map(({ points }) => points)).toEqual([POINTS]);
});

test('bars count words, and a counter may count "x" and "y"', () => {
  const expected = [
    {
      points: [
        ['x', 2],
        ['y', 1],
      ],
    },
  ];
  expect(shownBy('barChart', ['x', 'y', 'x']).series).toEqual(expected);
  expect(shownBy('barChart', { x: 2, y: 1 }).series).toEqual(expected);
});

test.each([
  ['lineChart', [[1, 2], [1]], '2 x values and 1 y value'],
  ['lineChart', [ROWS, 'size'], 'no column called “size”'],
  ['lineChart', [[1, 'two']], 'Each y must be a number, not "two"'],
  ['lineChart', [[]], 'no numbers'],
  ['scatterChart', [Array(20_001).fill(1)], 'at most 20,000 points'],
  ['histogram', [ROWS], 'which column'],
  ['histogram', [['a']], 'A bar chart counts words'],
])('%s says what is wrong (%#)', (name, args, message) => {
  expect(() => shownBy(name, ...args)).toThrow(message);
});

test('a histogram counts each value once, in the bin that holds it', async () => {
  const values = fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 1, maxLength: 60 });
  await fc.assert(
    fc.property(values, fc.constantFrom(1, 10, 1000), (whole, scale) => {
      const numbers = whole.map((each) => each / scale);
      const {
        series: [{ points }],
      } = shownBy('histogram', numbers);
      expect(points.length).toBeLessThan(50);
      const counts = points.map(
        ([from], at) =>
          numbers.filter((each) => each >= from && each < (points[at + 1]?.[0] ?? Infinity)).length,
      );
      expect(points.map(([, count]) => count)).toEqual(counts);
      expect(points[0][0]).toBeLessThanOrEqual(Math.min(...numbers));
    }),
  );
  expect(shownBy('histogram', { 1: 5, 2: 7 }).series[0].points).toEqual(POINTS);
  expect(shownBy('histogram', ROWS, 'mine').series[0].points).toEqual([
    [5, 1],
    [6, 0],
    [7, 1],
  ]);
});

test('an output from a file is refused if it is ragged, too deep or too large, and loses its trace', () => {
  let value: object = { text: '1' };
  for (let depth = 0; depth < 100_000; depth++) value = { text: '', parts: [['0', value]] };
  const bars = Array.from({ length: 61 }, (_, at) => [`bar ${at}`, 1]);
  for (const output of [
    { type: 'value', value },
    { type: 'table', columns: ['a'], rows: [[1, 2]] },
    { type: 'table', columns: ['a'], rows: [[{}]] },
    { type: 'chart', kind: 'bar', series: [{ points: bars }] },
    { type: 'chart', kind: 'pie', series: [] },
    { type: 'control', label: 'n', value: 1 },
  ]) {
    expect(v.is(outputSchema, output)).toBe(false);
  }
  const steps = { type: 'steps', language: 'python', functionName: 'f', source: '' };
  expect(v.parse(outputSchema, { ...steps, trace: { steps: 1 } })).toEqual(steps);
});
