import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const OLD = {
  execution_count: 7,
  outputs: [{ output_type: 'stream', name: 'stdout', text: 'old' }],
};

const notebookOf = (...sources) =>
  JSON.stringify({
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { language: 'javascript' }, mine: 'é' },
    cells: [
      { cell_type: 'markdown', metadata: {}, source: '# Title' },
      ...sources.map((source) => ({ cell_type: 'code', metadata: {}, source, ...OLD })),
    ],
  });

const run = (input, ...flags) =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'run', '-', ...flags], {
    input,
    encoding: 'utf8',
  });

const shownIn = (stdout) =>
  JSON.parse(stdout)
    .cells.slice(1)
    .map(({ outputs }) =>
      outputs.map((each) => each.ename ?? String(each.text ?? each.data['text/plain'])),
    );

test('it stops at a cell that raises, and still prints the notebook', () => {
  const text = notebookOf('fewestCuts([[1, 5]]).cuts', '\nnope', '1');
  const { status, stdout, stderr } = run(Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Code cell 2, line 2: ReferenceError/),
  ]);
  expect(shownIn(stdout)).toEqual([['[5]'], ['ReferenceError'], []]);
  const { metadata, cells } = JSON.parse(stdout);
  expect([metadata.mine, cells[3].execution_count]).toEqual(['é', null]);
});

test('with --allow-errors it goes on, after a timeout too', () => {
  const text = notebookOf('let n = 1', 'n++; nope', 'n++; print("a"); for (;;);', 'n');
  const { status, stdout, stderr } = run(text, '--allow-errors', '--timeout', '1.5');
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/Code cell 3: TimeoutError: .* 1.5 s/),
  ]);
  expect(shownIn(stdout)).toEqual([[], ['ReferenceError'], ['a\n', 'TimeoutError'], ['2']]);
});

test.each([
  ['print(1)', [], /standard input: /],
  [notebookOf(), ['--timeout', '0'], /--timeout is a number/],
])('bad input exits 2: %#', (input, flags, message) => {
  const { status, stdout, stderr } = run(input, ...flags);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});
