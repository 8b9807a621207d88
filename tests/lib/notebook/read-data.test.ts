import { expect, test } from 'vitest';
import { openCourse } from '../../support/course.ts';

const read = (text, ...more) =>
  openCourse({ files: { 'Data.csv': text } }).readData('data.csv', ...more);

test.each([
  'name,score\n"Ann, B",1.5\nBo,-2000\n',
  '\uFEFFname;score\r\nAnn, B;1,5\r\nBo;-2.000\r\n;\r\n',
  'sep=;\nname;score\nAnn, B;1.5\nBo;-2000',
  'name\tscore\t\nAnn, B\t1.5\t\n\nBo\t−2,000\t',
  'Scores,\n,\nname, score\n"Ann, B", "1,5"\nBo, -2000',
  '```csv\nname,score\n"Ann, B",１．５\nBo,(2000)\n```\n',
  '# from the club\nname,score\n"Ann, B",1.5\nBo,-2e3',
])('%j gives the same rows', (text) => {
  expect(read(text)).toEqual([
    { name: 'Ann, B', score: 1.5 },
    { name: 'Bo', score: -2000 },
  ]);
});

test('ids stay text, gaps are null, and every column gets a name of its own', () => {
  expect(read('id,n,n,,__proto__\n007,1,NA,x,a\n12,,2,y,b').map(Object.entries)).toEqual([
    [
      ['id', '007'],
      ['n', 1],
      ['n 2', null],
      ['column 4', 'x'],
      ['__proto__', 'a'],
    ],
    [
      ['id', '12'],
      ['n', null],
      ['n 2', 2],
      ['column 4', 'y'],
      ['__proto__', 'b'],
    ],
  ]);
  expect(read('1,2\n3,4')[0]).toEqual({ 'column 1': 1, 'column 2': 2 });
  expect(read('\n')).toEqual([]);
});

test('a word among numbers keeps its column as text, with a note', () => {
  const course = openCourse({ files: { 'a.csv': 'n\n1\nabout 2\n3' } });
  expect(course.readData('a.csv')[0]).toEqual({ n: '1' });
  expect(course.shown).toEqual([
    { type: 'note', text: 'The column “n” is read as text, because it holds “about 2”.' },
  ]);
});

test('what can be read two ways is not guessed', () => {
  expect(() => read('a;b\nx;1,234')).toThrow('“1,234” can be read in two ways');
  expect([',', '.'].map((mark) => read('a;b\nx;1,234', mark)[0].b)).toEqual([1.234, 1234]);
  expect(() => read('height\n1,5\n2')).toThrow('two ways');
  expect(read('height\n1,5\n2', ',')).toEqual([{ height: 1.5 }, { height: 2 }]);
  expect(() => read('a,b\n1,2\n1,2,3')).toThrow('more cells than the header');
});

test('JSON is read as it is, and a bad, huge or missing file is named', () => {
  const { readData } = openCourse({
    files: { 'a.json': '\uFEFF{"a": [1]}', 'b.json': '{', 'c.csv': '1\n'.repeat(1_000_001) },
  });
  expect(readData('a.json')).toEqual({ a: [1] });
  expect(() => readData('b.json')).toThrow('“b.json” is not valid JSON');
  expect(() => readData('c.csv')).toThrow('limit of 1,000,000 cells');
  expect(() => readData('d.csv')).toThrow('It has “a.json”, “b.json” and “c.csv”');
});
