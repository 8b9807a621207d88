import { expect, test } from 'vitest';
import { rewrite } from '../../../src/lib/cutting/rewrite.ts';
import { parseSegments } from '../../../src/lib/index.ts';

const shifted = ({ start, end }, by) => ({ start: start + by, end: end + by });
const edit = (text, change, ends = 'inclusive') =>
  rewrite(text, ends, change(parseSegments(text, { ends })));
const moveLast = (by) => (level) => level.with(-1, shifted(level.at(-1), by));
const TWO_DAYS = 'Date,Start,End\n2027-03-04,9:00,10:00\n2027-03-05,9:00,10:00';

test.each([
  ['Mine\n1 2\n3-7 # 3 to 7\n', 1, 'Mine\n1 2\n4-8 # 3 to 7\n'],
  ['id,end,start\n3,7,3', 4, 'id,end,start\n3,11,7'],
  ['name;start;end\n"Room\n3";3;3', -5, 'name;start;end\n"Room\n3";-2;-2'],
  ['```\n-5--3\n```', 6, '```\n1-3\n```'],
  ['"1,200","3,400"', 1, '"1201","3401"'],
  ['[[1,2],{"n":1,"start":1,"end":2}]', 2, '[[1,2],{"n":1,"start":3,"end":4}]'],
  ['Jo 09:00:00–10:00:00', 15, 'Jo 09:15:00–10:15:00'],
  ['Jo 9-10am', 150, 'Jo 11:30 am-12:30 pm'],
  ['Jo 22:00 23:00', 60, 'Jo 23:00 24:00'],
  ['Jo,2027-02-27,2027-02-28', 1, 'Jo,2027-02-28,2027-03-01'],
  ['2027-03-04T22:00Z 2027-03-04T23:00Z', 90, '2027-03-04T23:30Z 2027-03-05T00:30Z'],
  [TWO_DAYS, 30, TWO_DAYS.replace(/9:00,10:00$/, '9:30,10:30')],
  [TWO_DAYS, 900, TWO_DAYS],
])('a move changes only the numbers of %j', (text, by, expected) => {
  expect(edit(text, moveLast(by))).toBe(expected);
});

test('a move keeps exclusive ends as they are written', () => {
  expect(edit('[9:00, 10:00)', moveLast(15), 'exclusive')).toBe('[9:15, 10:15)');
});

test.each([
  ['1\n3-7 # mine', '2\n3-7 # mine\n4-8'],
  ['name,start,end\nJo,3,7\n', 'name,start,end\nJo,3,7\n,4,8\n'],
  [
    '| name | start | end |\n| Jo | 3 | 7 |',
    '| name | start | end |\n| Jo | 3 | 7 |\n|  | 4 | 8 |',
  ],
  ['Jo 9:00 10:00', 'Jo 9:00 10:00\nNew 9:01 10:01'],
  [TWO_DAYS, `${TWO_DAYS}\n2027-03-05,9:01,10:01`],
  ['[[3, 7]]', '[[3, 7], [4, 8]]'],
  ['[{"name":"Jo","start":3,"end":7}]', '[{"name":"Jo","start":3,"end":7}, {"start":4,"end":8}]'],
])('a segment is added to %j in its own form, and removed again', (text, longer) => {
  expect(edit(text, (level) => [...level, shifted(level.at(-1), 1)])).toBe(longer);
  expect(edit(longer, (level) => level.slice(0, -1))).toBe(text);
});

test.each([
  ['# mine\n1 2\n3 4', '# mine\n3 4'],
  ['[[1,2], [3,4]]', '[[3,4]]'],
  [TWO_DAYS, 'Date,Start,End\n2027-03-05,9:00,10:00'],
])('the first segment is removed from %j', (text, shorter) => {
  expect(edit(text, (level) => level.slice(1))).toBe(shorter);
});
