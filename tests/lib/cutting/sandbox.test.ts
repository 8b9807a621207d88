import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { narrateFindings } from '../../../src/lib/cutting/narrate/findings.ts';
import { examine, workingsSchema } from '../../../src/lib/cutting/sandbox.ts';
import { fromPairs } from '../../../src/lib/cutting/segment.ts';
import { parseSegments } from '../../../src/lib/index.ts';
import { decodeText } from '../../../src/lib/text.ts';

const sample = (name) => readFileSync(new URL(`../../samples/cutting/${name}`, import.meta.url));
const inclusive = (text, rule = 'ends-first') => examine({ text, ends: 'inclusive', rule });

test('opens what version 1 saved', () => {
  const workings = v.parse(workingsSchema, JSON.parse(sample('sandbox-v1.json')).value);
  expect(examine(workings).fewest).toEqual([2, 4]);
});

test('opens a French spreadsheet saved as UTF-16', () => {
  const text = decodeText(sample('bookings-utf16.csv'));
  expect(parseSegments(text)).toEqual(fromPairs([3, 7], [10, 12]));
});

test('an answer that leaves lines out says so', () => {
  const findings = inclusive('1 2\n9 3\n4 5');
  expect(findings.faults).toEqual([{ line: 2, message: expect.stringContaining('Line 2: ') }]);
  expect(narrateFindings(findings)).toContain('only for the lines that could');
  expect(inclusive('x y z 1 2 3\n'.repeat(300))).toMatchObject({ total: 0, fewest: [] });
});

test('past the limits of a drawing there is still an answer', () => {
  expect(inclusive('1 2\n'.repeat(200)).level).toHaveLength(200);
  expect(inclusive('1 2\n'.repeat(201))).toMatchObject({ total: 201, level: [], fewest: [2] });
  expect(inclusive('1 1000000').notDrawn).toContain('999,999');
});

test('the chosen rule answers too when nothing is drawn', () => {
  const findings = inclusive('1 9\n' + '2 3\n'.repeat(200), 'starts-first');
  expect(findings).toMatchObject({ level: [], cuts: [9, 3], fewest: [3] });
  expect(narrateFindings(findings)).toContain('2 cuts: at 9 and 3. Earliest end does it with 1.');
});
