import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSegments } from '../../../src/lib/cutting/read/segments.ts';
import { formatSegments, fromPairs } from '../../../src/lib/cutting/segment.ts';
import { InputError, parseSegments } from '../../../src/lib/index.ts';
import { smallLevel } from './support.ts';

const FORMS = [
  ...[
    ' ',
    ',',
    ', ',
    ' , ',
    ';',
    '; ',
    '-',
    ' - ',
    '..',
    ' .. ',
    '\t',
    '\t\t',
    ' to ',
    '|',
    '   ',
    '–',
    ' — ',
    '…',
    '\u00a0',
    '\u2009',
    '，',
  ].map((mark) => `3${mark}7\n10${mark}12`),
  '[3, 7]\n[10, 12]',
  '[3, 7],\n[10, 12],',
  '(3, 7), (10, 12)',
  '3 7\n10-12',
  '\ufeff  3 7  \r\n\r\n10 12\r',
  '３ ７\n\u200e10 +12',
  '"3","7"\n"10","12"',
  '"3,7"\n"10,12"',
  '"3-7",""\n"10-12",""',
  '="3",="7"\n\'10,\'12',
  '3.0,7.00\n1e1,1.200000000000000000e+01',
  '3,0;7,0\n10,00;12,00',
  ',,\n,3,7,\n;;\n"",""\n,10,12,',
  '# mine\n3 7 # first, of 2\n// next\n10 12#',
  '2\n3 7\n10 12',
  '2,\n3,7\n10,12',
  'Level 4\n2\n3 7\n10 12',
  '2\nstart end\n3 7\n10 12',
  'start end\n2\n3 7\n10 12',
  'Bookings for 3 March 2024\n=====\n3 7\n10 12',
  'Bookings for March 3, 2024\n3 7\n10 12',
  '2024 bookings\n3 7\n10 12',
  '予約\n3 7\n10 12',
  'The start and end of each meeting\n3 7\n10 12',
  'Segments (start, end)\n3 7\n10 12',
  'x,y\n3,7\n10,12',
  'x1,x2\n3,7\n10,12',
  'end,start\n7,3\n12,10',
  'sep=;\nDébut;Fin\n3;7\n10;12',
  'Report,,\nYear,2024,\n,,\nid,start,end\n1,3,7\n2,10,12',
  'Start and end times\nid,start,end\n1,3,7\n2,10,12',
  'End Time,Room,Start Time\n7,"Hall, east",3\n12,Room #2,10',
  'name,to,from,price\n"two\nlines, ""quoted""",7,3,1.5\n5" nail,12,10',
  'name,start,end\nfrom start to end,3,7 # a note, with a comma\nname,start,end\nb,10,12',
  ',start,end\n0,3,7\n1,10,12',
  '#,start,end\n1,3,7\n2,10,12',
  '# id start end\n1 3 7\n2 10 12',
  'id\tstartTime\tend_time\n\t3\t7\n2\t10\t12',
  'name;start;end\nSmith, J;3;7\nJones, K;10;12',
  'start end name\n3 7 team lunch\n10 12',
  'Name        Start time  End time\nTeam lunch  3           7\nTea         10          12',
  '| name | start | end |\n|---|---|---|\n| a | 3 | 7 |\n| b | 10 | 12 |',
  '| start | end |\n|---|---|\n| 3 | 7 |\n| 10 | 12 |',
  ...['|--|--|', '|-|-|', '| :-: | -: |', '+--+--+'].map(
    (rule) => `| start | end |\n${rule}\n| 3 | 7 |\n| 10 | 12 |`,
  ),
  '| # | Name | **Start** | End |\n|-|-|-|-|\n| 1 | a \\| b | 3 | 7 |\n| 2 | c | 10 | 12 |',
  '┌─┬─┐\n│ start │ end │\n├─┼─┤\n│ 3 │ 7 │\n│ 10 │ 12 │\n└─┴─┘',
  ...['\t', ',', ', ', ' ; ', ' | ', '   ', ' '].map((mark) =>
    'Booking #/Start/End\n1/3/7\n#2/10/12'.replaceAll('/', mark),
  ),
  'Start\tEnd\t# of guests\tRoom #\tName\n3\t7\t2\t1\tJo\n10\t12\t2\t1\tAl',
  'name,start,end # the start, and the end\nJo,3,7\nAl,10,12',
  'name, start, end\n "Lee, Jo" , 3, 7\n"Big" Al, "10", 12',
  'Booking #\tEnd\tStart\n\t7\t3\n2\t12\t10',
  'start,end,length\n3,7,4\n10,12,2',
  '[[3,7],[10,12]]',
  '# saved\n[\n  [\n    3,\n    7\n  ], // one\n  ["10", "12"],\n]\n',
  '[{"start":3,"end":7,"name":"a ] #","tags":[1]},{"end":12,"start":10}]',
  "const level = [{ start: 3, end: 7, }, {'From': 10, 'To': 12}];",
  '{"segments": [[3, 7], [10, 12]]}',
  '{"start":3,"end":7}\n{"start":10,"end":12}',
  '[(3, 7), (10, 12)]',
  '• 3–7\n• 10–12',
  'Week 12 2024\n3 7\n10 12',
  'Weeks 1-2\nstart,end\n3,7\n10,12',
  '```csv\n3,7\n10,12\n```',
  '#####\n## mine\n3 7\n10 12',
];

test.each(FORMS)('reads %j', (text) => {
  expect(parseSegments(text)).toEqual(fromPairs([3, 7], [10, 12]));
});

test.each([
  ['-5 -3', -5, -3],
  ['-5--3', -5, -3],
  ['-5 - -3', -5, -3],
  ['-5-3', -5, 3],
  ['−5–−3', -5, -3],
  ['-5..-3', -5, -3],
  ['-0 0', 0, 0],
  ['"1,200","3,400"', 1200, 3400],
  ['1\u202f200;3\u00a0400', 1200, 3400],
  ['1.200,00;1.000.000', 1200, 1_000_000],
  ['0 9007199254740991', 0, Number.MAX_SAFE_INTEGER],
])('reads the numbers in %j', (text, start, end) => {
  expect(parseSegments(text)).toEqual([{ start, end }]);
});

test.each(['', ' \n', '# none', '[]', '0', 'start,end'])('finds no segments in %j', (text) => {
  expect(parseSegments(text)).toEqual([]);
});

test.each([
  ['1 2\n7 3', 2, 'before the start'],
  ['1.5 3', 1, 'fraction'],
  ['1,5;2,5', 1, 'fraction'],
  ['1 2.0000000000000000001', 1, 'fraction'],
  ['1,5 2,5', 1, 'two ways'],
  ['1.200;3.400', 1, 'two ways'],
  ['1 2 3', 1, 'header row'],
  ['1 200,300', 1, 'header row'],
  ['a,b,c\n1,2,3', 2, 'header row'],
  ['Ann,3,7\n4,8', 1, 'header row'],
  ['Ann 3 7\n4 8', 1, 'header row'],
  ['3 7 lunch\n4 8', 1, 'header row'],
  ['3 7x\n4 8', 1, '“7x” is not a whole number'],
  ['3 seven\n4 8', 1, 'not a whole number'],
  ['3,abc\n4,8', 1, 'not a whole number'],
  ['1 2\nhello\n3 4', 2, 'not a segment'],
  ['#DIV/0!,7\n4,8', 1, '“#DIV/0!” is not a whole number'],
  ['start,end\n#N/A,7', 2, 'not a whole number'],
  ['1,2\n####,7', 2, 'not a whole number'],
  ['Ann Lee 3-7\n4-8', 1, 'If it is a title'],
  ['from 3 to 7\n4 8', 1, 'header row'],
  ['start=3 end=7', 1, 'not a whole number'],
  ['3cm 7cm\n4 8', 1, 'not a whole number'],
  ['3-7, 4-8', 1, 'more than one segment'],
  ['id,start\n1,3', 1, '“start” and an “end” are needed'],
  ['hello', 1, 'not a segment'],
  ['1 2\n5', 2, 'only one number'],
  ['3\n1 2\n3 4', 1, 'says 3, but the text has 2 segments'],
  ['03-Jul\n10-12', 1, 'date'],
  ['1 9007199254740993', 1, 'too large'],
  ['1,1.23457E+11', 1, 'rounded'],
  ['[1, 3)', 1, 'exclusive'],
  ['(1, 3]', 1, 'brackets'],
  ['start,length\n3,7', 1, 'is a length'],
  ['start day,start hour,end\n1,2,3', 1, 'could each be the start'],
  ['name,start,end\na,3,', 2, 'nothing under “end”'],
  ['name,start,end\na,1,3,7', 2, 'has 4 cells'],
  ['name,start,end\na,1,3\nTotal,1,3', 3, 'total'],
  ['id,start,end\n#1,3,7', 2, 'comment or a segment'],
  ['[\n[1,2],\n[4,3]\n]', 3, 'before the start'],
  ['[[1,2],\nnull]', 2, 'not a segment'],
  ['[[1,2,3]]', 1, '3 numbers'],
  ['[{"start":1}]', 1, 'needs a “start” and an “end”'],
  ['[{"start":1,"end":null}]', 1, 'not a whole number'],
  ['[[1,2],\n[3,4]', 2, 'cut short'],
  ['[[1,2],\n[3,', 2, 'never closed'],
])('explains %j', (text, line, cause) => {
  expect(() => parseSegments(text)).toThrow(InputError);
  expect(() => parseSegments(text)).toThrow(new RegExp(`^Line ${line}: .*${cause}`));
});

test('exclusive ends come back inclusive', () => {
  const ends = 'exclusive';
  expect(parseSegments('[1,3)\n3 5', { ends })).toEqual(fromPairs([1, 2], [3, 4]));
  expect(() => parseSegments('3 3', { ends })).toThrow('empty');
  expect(() => parseSegments('3 4', { ends: 'open' })).toThrow(InputError);
});

test('a lenient reading points at the bad lines and keeps the rest', () => {
  const { segments, problems } = readSegments('1 2\n9 3\n4 5\noops', 'inclusive', 10);
  expect(segments).toEqual(fromPairs([1, 2], [4, 5]));
  expect(problems.map(({ line }) => line)).toEqual([2, 4]);
});

test('reads back what it formats', async () => {
  await fc.assert(
    fc.property(smallLevel, fc.constantFrom('inclusive', 'exclusive'), (segments, ends) => {
      expect(parseSegments(formatSegments(segments, ends), { ends })).toEqual(segments);
    }),
  );
});

test('reads a million lines, and names the limit past that', () => {
  const text = '3 7\n'.repeat(1_000_000);
  expect(parseSegments(text)).toHaveLength(1_000_000);
  expect(() => parseSegments(`${text}3 7`)).toThrow('1,000,000');
}, 30_000);

test('damaged text gives segments or an InputError', async () => {
  const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...'"[]{}(),;#-.\n\t e'));
  await fc.assert(
    fc.property(fc.constantFrom(...FORMS), fc.nat(60), fc.nat(4), junk, (form, at, lost, added) => {
      let segments;
      try {
        segments = parseSegments(form.slice(0, at) + added + form.slice(at + lost));
      } catch (error) {
        return error instanceof InputError;
      }
      return segments.every(({ start, end }) => Number.isSafeInteger(start) && start <= end);
    }),
    { numRuns: 5000 },
  );
});
