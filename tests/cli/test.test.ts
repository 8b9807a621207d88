import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';

const ID = 'cutting-write-sweep';
const { python, javascript } = catalogue.get(ID).languages;
const WRONG = {
  'wrong.py': 'def fewest_cuts(ss):\n  ends = [s.end for s in ss]\n  print("hi")\n  return ends',
  'wrong.js':
    'function fewestCuts(ss) {\n  const ends = ss.map((s) => s.end);\n  console.log("hi");\n  return ends;\n}',
};
const folder = mkdtempSync(join(tmpdir(), 'solvable-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const solvable = (args, input = '') =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'test', ...args], { input, encoding: 'utf8' });
function testFile(name, content, ...flags) {
  writeFileSync(join(folder, name), content);
  return solvable([ID, join(folder, name), ...flags]);
}

const fromNotepad = `\ufeff${python.solution.replaceAll('    ', '\t').replaceAll('\n', '\r\n')}`;
test.each([
  ['a.js', javascript.solution],
  ['a.ts', `type Unused = number;\nexport ${javascript.solution}`],
  ['Notepad.PY', Buffer.from(fromNotepad, 'utf16le')],
])('%s passes', (name, content) => {
  const { status, stdout, stderr } = testFile(name, content, '--seed', '7');
  expect([status, stdout, stderr]).toEqual([0, expect.stringMatching(/^Passed\. All \d+/), '']);
});

test.each([python, javascript])('standard input is read in either language: %#', ({ solution }) => {
  const { status, stdout } = solvable([ID, '-', '--json'], solution);
  expect([status, JSON.parse(stdout)]).toEqual([0, { right: true, message: expect.any(String) }]);
});

test.each(Object.entries(WRONG))('%s fails on a small input, with its trace', (name, content) => {
  const { status, stdout, stderr } = testFile(name, content, '--json', '--trace');
  const { right, input, answer, trace } = JSON.parse(stdout);
  expect([status, right, stderr, input.length]).toEqual([1, false, 'hi\n', 2]);
  expect(answer).toEqual(input.map(({ end }) => end));
  expect(trace.at(-1)).toEqual({ line: 4, variables: { ss: input, ends: answer } });
});

test('without --json, it prints the steps, the verdict, the call and the answer', () => {
  expect(testFile('wrong.py', WRONG['wrong.py'], '--trace').stdout).toMatch(
    /3 {4}print\("hi"\) +ends = \[\d+, \d+\]\n[^]*\nFailed\. .*\nCall: fewest_cuts\(\[\{.*\nYour answer: \[/,
  );
});

test.each([
  ['a.py', 'def fewest_cuts(ss):\n  print([])', /forget “return”/],
  ['a.js', 'function fewestCuts(ss) {}', /forget “return”/],
  ['a.py', 'def fewest_cuts(ss:\n  pass', /^Line 1: .*bracket/],
])('%s: %j', (name, content, message) => {
  const { status, stdout } = testFile(name, content, '--json', '--trace');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { message: expect.stringMatching(message), trace: expect.any(Array) },
  ]);
});

test.each([
  [[], /Name an exercise.*cutting-write-sweep/],
  [['cutting-place-cuts', '-'], /no code exercise/],
  [[ID], /Name one file/],
  [[ID, join(folder, 'none.py')], /none\.py: There is no such file/],
  [[ID, 'README.md'], /must end in \.js, \.ts or \.py/],
  [[ID, '-', '--seed', '1.5'], /--seed is a whole number/],
])('%j is bad input', (args, message) => {
  expect(solvable(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
