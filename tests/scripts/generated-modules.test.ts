import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { generateModules } from '../../scripts/build/generated-modules.ts';
import { collectExercises } from '../../src/lib/exercise/collect-exercises.ts';

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'solvable-'));
  write('package.json', '{ "type": "module" }');
});
afterEach(() => rmSync(root, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function importInNode(path, expression) {
  const program = `const m = await import('./${path}'); console.log(JSON.stringify(${expression}))`;
  return JSON.parse(execFileSync(process.execPath, ['-e', program], { cwd: root }));
}

test('a program is importable as its exact text, follows edits, and goes when it is deleted', () => {
  const [path, module] = ['src/lib/a/programs/x.py', 'src/lib/a/programs/generated/x.py.ts'];
  for (const text of ['first', 'print("`${é}\\n")\n']) {
    write(path, text.replaceAll('\n', '\r\n'));
    generateModules(root);
    expect(importInNode(module, 'm.default')).toBe(text);
  }
  rmSync(join(root, path));
  generateModules(root);
  expect(existsSync(join(root, module))).toBe(false);
});

test('a new chapter’s exercise joins the catalogue, and its helpers do not', () => {
  for (const file of ['catalogue', 'collect-exercises']) {
    cpSync(`src/lib/exercise/${file}.ts`, join(root, `src/lib/exercise/${file}.ts`));
  }
  write('src/lib/new/exercises/one.ts', `export const one = { id: 'new-one', kind: 'code' };`);
  write('src/lib/new/exercises/shared/base.ts', `export const base = { id: '', kind: 'code' };`);
  generateModules(root);
  expect(importInNode('src/lib/exercise/catalogue.ts', '[...m.catalogue.keys()]')).toEqual([
    'new-one',
  ]);
});

test('a file with no exercise, or a repeated id, is named', () => {
  const one = { id: 'a-one', kind: 'code' };
  expect(() => collectExercises({ 'helper.ts': { size: 3 } })).toThrow(/helper\.ts must export/);
  expect(() => collectExercises({ 'a.ts': { one }, 'b.ts': { one } })).toThrow(/b\.ts repeats/);
});

test('the library’s entry needs nothing generated', () => {
  cpSync('src/lib', join(root, 'src/lib'), {
    recursive: true,
    filter: (path) => !path.endsWith('generated'),
  });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  expect(importInNode('src/lib/index.ts', 'typeof m.fewestCuts')).toBe('function');
});
