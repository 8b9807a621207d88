import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrateFindings } from '../../../src/lib/cutting/narrate/findings.ts';
import { readSegments } from '../../../src/lib/cutting/read/segments.ts';
import { examine } from '../../../src/lib/cutting/sandbox.ts';
import { formatSegments, fromPairs } from '../../../src/lib/cutting/segment.ts';
import { parseSegments } from '../../../src/lib/index.ts';

const MARCH_4 = Date.UTC(2027, 2, 4) / 86_400_000;
const findings = (text, ends = 'inclusive') => examine({ text, ends, rule: 'ends-first' });

test.each([
  ...[' ', ',', ';', '\t', '-', ' – ', ' to ', '..'].map(
    (mark) => `9:00${mark}10:30\n13:00${mark}21:30`,
  ),
  '09:00:00,10:30:00\n13:00:00,21:30:00',
  '9am 10:30 AM\n1 p.m. 9:30\u202fPM',
  '9-10:30am\n1-9.30pm',
  '[9:00, 10:30]\n[13:00, 21:30]',
  'Jo 9:00 10:30\nRoom 12, 1pm - 9:30pm (Amélie)',
  'Booking #1 9:00 10:30\nBooking #2 13:00 21:30',
  'Monday 4 March\n2\n9:00 10:30 # Jo\n13:00 21:30',
  'Open 8:00-22:00\nname,start,end\nJo,9:00,10:30\nAl,1:00 pm,"9:30 pm"',
  'Booking #\tEnd\tStart\n#1\t10:30\t9:00\n#2\t21:30\t13:00',
  'name start end\nJo 9:00 am 10:30 am\nAl 1 pm 9:30 pm',
  'Name,Time\nJo,9:00-10:30\nAl,13:00-21:30',
  'Date,Start,End\n3/4/2027,9:00,10:30\n3/4/2027,13:00,21:30',
  '| Start | End |\n|--|--|\n| 9:00 | 10:30 |\n| 13:00 | 21:30 |',
  '[["9:00","10:30"],["13:00","21:30"]]',
  '[{"start":"9:00","end":"10:30"},{"start":"1pm","end":"9:30 pm"}]',
])('reads the times in %j as minutes', (text) => {
  expect(parseSegments(text)).toEqual(fromPairs([540, 630], [780, 1290]));
});

test.each([
  ['12am 12pm', 0, 720],
  ['11-1pm', 660, 780],
  ['11:00-1:00 pm', 660, 780],
  ['noon to midnight', 720, 1440],
  ['22:00 0:00', 1320, 1440],
  ['22:00-24:00', 1320, 1440],
  ...[' ', ',', ' - ', '-', '/', '..'].map((mark) => [
    `2027-03-04${mark}2027-03-06`,
    MARCH_4,
    MARCH_4 + 2,
  ]),
  ['1969-12-31 1970/1/2', -1, 1],
  ...[
    '2027-03-04 22:00 2027-03-05 01:00',
    '2027-03-04 10:00 pm,2027-03-05 1am',
    '2027-03-04T22:00:00.000Z/2027-03-05T01:00:00.000Z',
    '2027-03-04 22:00:00-05:00,2027-03-05 01:00:00-05:00',
  ].map((text) => [text, MARCH_4 * 1440 + 1320, MARCH_4 * 1440 + 1500]),
  ['2027-03-04 09:00-10:00', MARCH_4 * 1440 + 540, MARCH_4 * 1440 + 600],
])('reads %j', (text, start, end) => {
  expect(parseSegments(text)).toEqual([{ start, end }]);
});

test.each([
  ['3/4/2027 5/4/2027', 1, 'year-month-day'],
  ['Jo 3/4/2027 9:00 10:00', 1, 'year-month-day'],
  ['name,start,end\nJo,3.4.2027,5.4.2027', 2, 'year-month-day'],
  ['2027-02-29 2027-03-01', 1, 'not in the calendar'],
  ['9:60 10:00', 1, 'not a time of day'],
  ['23:00 25:00', 1, 'not a time of day'],
  ['9:00:30 10:00', 1, 'seconds'],
  ['22:00 01:00', 1, 'before the start.*midnight'],
  ['2:00-3:00 pm', 1, 'two ways'],
  ['9:00 10:00 11:00', 1, 'more than one way'],
  ['9 10:00', 1, 'a time of day, but “9” is a plain number'],
  ['9:00 10:00\n3 7', 2, '“9:00” on line 1 is a time of day'],
  ['2027-03-04 2027-03-05 9:00', 1, 'a date with a time, but'],
  ['2027-03-04T09:00Z 2027-03-04T12:00+01:00', 1, 'time zones'],
  ['Jo 9:00 10:00\n3 7', 1, 'a title or a booking'],
  ['Open 9:00-17:00\n9:00 10:00', 1, 'a title or a booking'],
  ['Mon 9:00-10:00\nTue 9:00-10:00', 2, 'not on the same day'],
  ['Day,Start,End\n1,9:00,10:00\n2,9:00,10:00', 3, 'not on the same day'],
])('explains %j', (text, line, cause) => {
  expect(() => parseSegments(text)).toThrow(new RegExp(`^Line ${line}: .*${cause}`));
});

test.each([
  ['9:00 10:00\n10:00 11:00', 'inclusive', '10:00'],
  ['9:00 10:00\n10:00 11:00', 'exclusive', '9:59 and 10:59'],
  ['9am 1pm\n14:00 15:00', 'inclusive', '1:00 pm and 3:00 pm'],
  ['2027-02-27 2027-03-01', 'exclusive', '2027-02-28'],
  [
    'Date,Start,End\n2027-03-04,9:00,10:00\n2027-03-05,9:00,10:00',
    'inclusive',
    '2027-03-04 10:00 and 2027-03-05 10:00',
  ],
])('shows the cuts of %j, %s, as they were written', (text, ends, cuts) => {
  expect(narrateFindings(findings(text, ends))).toContain(`: at ${cuts}. That is the fewest.`);
  expect(findings(text, ends).notDrawn).toBeUndefined();
});

test.each([
  ['clock', 1439],
  ['am-pm', 1439],
  ['date', 50_000],
  ['date-time', 50_000_000],
])('reads back what it writes as %s', async (unit, max) => {
  const pair = fc.tuple(fc.nat(max), fc.nat(max)).map((both) => both.sort((a, b) => a - b));
  const ends = fc.constantFrom('inclusive', 'exclusive');
  await fc.assert(
    fc.property(fc.array(pair, { minLength: 1 }), ends, (pairs, ends) => {
      const segments = fromPairs(...pairs);
      const reading = readSegments(formatSegments(segments, ends, unit), ends, 0);
      expect(reading).toMatchObject({ segments, unit });
    }),
  );
});

test.each([
  ['Jo 9:00\n3 7', [1]],
  ['Open 9:00-17:00\n3 7', [1]],
  ['Printed 3/4/2027 9:00\nBetween 9:00 and 17:00\n3 7', [1, 2]],
  ['Report\n# note\nYear,2024\nid,start,end\n1,3,7\nid,start,end', [1, 3, 6]],
  ['\nMy list\n[[3, 7]]', [2]],
  ['# note\n1\nstart,end\n---\n3,7', []],
])('names the skipped lines of %j', (text, lines) => {
  const { skipped, level } = findings(text);
  expect([...skipped.matchAll(/Line (\d+)/g)].map(([, line]) => Number(line))).toEqual(lines);
  expect(level).toEqual(fromPairs([3, 7]));
});
