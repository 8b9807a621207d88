import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { readNotebook, writeNotebook } from '../../../src/lib/notebook/ipynb.ts';
import { notebookSchema } from '../../../src/lib/notebook/schema.ts';

const sample = (name) => readFileSync(`tests/samples/notebook/${name}.ipynb`, 'utf8');
const jupyter = JSON.parse(sample('from-jupyter'));
const read = (file) => readNotebook(JSON.stringify(file));
const written = async (notebook, options) => JSON.parse(await writeNotebook(notebook, options));
const withCell = (cell) => ({ language: 'python', files: {}, cells: [cell] });
const code = (outputs) => withCell({ id: 'a', type: 'code', source: '', outputs, ranAs: 'k' });

test('a file from Jupyter is saved again with all that it had', async () => {
  const stored = JSON.parse(JSON.stringify(read(jupyter)));
  expect(await written(v.parse(notebookSchema, stored))).toEqual({
    ...jupyter,
    metadata: { ...jupyter.metadata, solvable: { version: 1 } },
  });
});

test('cells, outputs and fields of a later format survive', async () => {
  const later = {
    ...jupyter,
    nbformat_minor: 9,
    signature: 'x',
    cells: [
      { id: 'a', cell_type: 'quiz', metadata: {}, answers: [1] },
      { ...jupyter.cells[1], locked: true, outputs: [{ output_type: 'hologram', depth: 3 }] },
    ],
  };
  expect(await written(read(later))).toMatchObject(later);
});

test('a byte-order mark, other line ends and source in one string change nothing', () => {
  const clean = read(jupyter);
  expect(readNotebook(`\uFEFF\r\n${sample('from-jupyter').replaceAll('\n', '\r\n')} `)).toEqual(
    clean,
  );
  const joined = (cell) => ({ ...cell, source: cell.source.join('').replaceAll('\n', '\r\n') });
  expect(read({ ...jupyter, cells: jupyter.cells.map(joined) })).toEqual(clean);
});

test('missing, repeated and unusable ids are replaced by different ones', () => {
  const ids = [undefined, 'cell-1', 'cell-1', 'no good', 7];
  const { cells } = read({ cells: ids.map((id) => ({ id, cell_type: 'markdown', source: '' })) });
  expect(cells.map(({ id }) => id)).toEqual(['cell-1-2', 'cell-1', 'cell-3', 'cell-4', 'cell-5']);
});

test('version 1 of what Solvable adds opens whole, and is not taken as up to date', () => {
  const { language, files, cells } = readNotebook(sample('solvable-1'));
  expect([language, files]).toEqual(['javascript', { 'talks.csv': 'start,end\n1,3\n' }]);
  expect(cells[0].choices).toEqual({ Size: 4 });
  expect(cells[0].ranAs).toBeUndefined();
  expect(cells[0].outputs.map(({ type }) => type)).toEqual([
    'control',
    'printed',
    'table',
    'chart',
    'drawing',
    'rule-test',
    'value',
  ]);
});

test('other viewers get text, a table as escaped HTML, and a picture', async () => {
  const outputs = [
    { type: 'table', columns: ['<b>'], rows: [['a & b']] },
    { type: 'chart', kind: 'line', series: [{ points: [[1, 2]] }] },
    { type: 'value', value: { text: '42' } },
    { type: 'error', name: 'NameError', message: 'No x.', line: 2 },
  ];
  const svgOf = async ({ type }) => (type === 'chart' ? '<svg/>' : undefined);
  const [table, chart, value, error] = (await written(code(outputs), { svgOf })).cells[0].outputs;
  expect(table.data['text/html'].join('')).toContain('<th>&#60;b&#62;</th>');
  expect(chart.data['image/svg+xml']).toEqual(['<svg/>']);
  expect(value).toMatchObject({
    output_type: 'execute_result',
    execution_count: 1,
    data: { 'text/plain': ['42'] },
  });
  expect(error).toMatchObject({ ename: 'NameError', traceback: ['Line 2', 'NameError: No x.'] });
});

test('a cell whose type or language changed has only the fields that it may', async () => {
  const [text, program] = read(jupyter).cells;
  const cells = [
    { ...text, type: 'code', outputs: [] },
    { ...program, type: 'markdown' },
  ];
  const file = await written({ ...read(jupyter), language: 'javascript', cells });
  expect(file.cells.map((cell) => Object.keys(cell).sort().join(' '))).toEqual([
    'cell_type execution_count id metadata outputs source',
    'cell_type id metadata source',
  ]);
  expect(read(file).language).toBe('javascript');
});

test('outputs that would take the file past its limit are left out, with a note', async () => {
  const flood = { type: 'printed', stream: 'stdout', text: 'x'.repeat(20_000_000) };
  const { cells } = readNotebook(await writeNotebook(code([flood])));
  expect(cells[0].outputs).toEqual([{ type: 'note', text: expect.stringContaining('20 MB') }]);
});

test.each([
  ['', /empty/],
  ['<!doctype html>', /web page/],
  ['print(1)', /not a Jupyter notebook/],
  [sample('from-jupyter').slice(0, 400), /cut short/],
  ['{\n<<<<<<< HEAD\n}', /merge/],
  ['{"nbformat":3,"worksheets":[]}', /version 3/],
  ['{"cells":[],"metadata":{"kernelspec":{"name":"ir","language":"R"}}}', /written in R\./],
  ['{"cells":[],"metadata":{"solvable":{"version":2}}}', /newer version/],
  ['{"cells":[{"cell_type":"code","source":5}]}', /Cell 1 .* not text/],
  [JSON.stringify({ cells: Array(1001).fill({}) }), /1,001 cells.*1,000/],
  [`{"cells":[],"x":${'['.repeat(9000)}${']'.repeat(9000)}}`, /deep/],
])('a bad file gets a message that names the cause (%#)', (text, message) => {
  expect(() => readNotebook(text)).toThrow(message);
});

test('any JSON in any place is refused with a message, or opens and saves', async () => {
  const places = ['metadata', 'source', 'outputs', 'id', 'cell_type', 'execution_count'];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), fc.jsonValue(), async (place, value) => {
      const file = { ...jupyter, [place]: value, cells: [{ ...jupyter.cells[1], [place]: value }] };
      let notebook;
      try {
        notebook = read(file);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(v.is(notebookSchema, notebook)).toBe(true);
      expect(readNotebook(await writeNotebook(notebook)).cells[0].source).toBe(
        notebook.cells[0].source,
      );
    }),
  );
});
