import { spawnSync } from 'node:child_process';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { developmentScripts } from '../support/development-scripts.ts';

const root = mkdtempSync(join(tmpdir(), 'solvable-'));
const read = (path) => readFileSync(join(root, path), 'utf8');
const env = { ...process.env, BASE: '', SITE: '', OUT_DIR: '' };
const node = (...args) => spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
const task = (name, ...args) => node(`scripts/tasks/${name}.ts`, ...args);
const expectSuccess = ({ status, stdout, stderr }) => expect(status, stdout + stderr).toBe(0);

const snapshot = () =>
  new Map(
    globSync(['*', '{src,tests,scripts,templates}/**'], { cwd: root })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, read(path)]),
  );

beforeAll(() => {
  const wanted = '{src,public,scripts,templates,tests,*.json,*.config.*,.prettier*}';
  for (const path of globSync(wanted)) cpSync(path, join(root, path), { recursive: true });
  // One link for each package, so that the copy keeps its caches to itself.
  mkdirSync(join(root, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((name) => !name.startsWith('.'))) {
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
  }
});
afterAll(() => rmSync(root, { recursive: true }));

test('a chapter, a lesson and an exercise add files in their own folders, and change none', () => {
  const before = snapshot();
  expectSuccess(task('new', 'chapter', 'zz-hills'));
  expectSuccess(task('new', 'lesson', 'cutting/zz-more'));
  expectSuccess(task('new', 'exercise', 'cutting/zz-quiz'));
  const after = snapshot();
  expect([...before].filter(([path, text]) => after.get(path) !== text)).toEqual([]);
  const added = [...after.keys()].filter((path) => !before.has(path));
  expect(added.filter((path) => !/\/(zz-hills|cutting)\//.test(path))).toEqual([]);
  expect(added.filter((path) => /__\w+__/.test(path + after.get(path)))).toEqual([]);
  expect(task('new', 'exercise', 'cutting/zz-quiz')).toMatchObject({ status: 2 });
});

test('their tests pass, and so do those that every exercise must pass', () => {
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1'];
  expectSuccess(node(...vitest, 'zz-'));
  const shared = node(...vitest, 'exercise/catalogue', 'exercise/paper', '-t', 'zz-');
  expectSuccess(shared);
  expect(shared.stdout).toMatch(/Tests .*[1-9]\d* passed/);
});

test('they build, for production, as drafts that no other page mentions', () => {
  expectSuccess(task('build'));
  expect(developmentScripts(join(root, 'dist'))).toEqual([]);
  const pages = globSync('dist/**/*.{html,json,xml}', { cwd: root });
  const drafts = pages.filter((path) => path.includes('zz-'));
  expect(drafts).toHaveLength(8);
  for (const path of drafts) expect(read(path)).toMatch(/noindex[\s\S]*Draft\./);
  expect(read('dist/zz-hills/index.html')).toContain('Here the walk ends with 85.');
  const mentions = (path) =>
    /zz-(hills|more|quiz)|running best|Zz (hills|more|quiz)/.test(
      read(path).replace(/_astro\/[^"]+|<astro-island[^>]*>/g, ''),
    );
  expect(pages.filter((path) => !drafts.includes(path) && mentions(path))).toEqual([]);
});

test('a published chapter is listed and counted, and its misspelt cue fails the build', () => {
  const edit = (path, from, to) => writeFileSync(join(root, path), read(path).replace(from, to));
  const counts = () =>
    /(\d+) lessons, (\d+) exercises/.exec(read('dist/index.html')).slice(1).map(Number);
  const [lessons, exercises] = counts();
  const heading = /<h2[^>]*>The \w+ chapters/.exec(read('dist/index.html'))[0];
  edit('src/content/zz-hills/chapter.yaml', 'draft: true', '');
  edit('src/content/zz-hills/index.mdx', 'step="keep"', 'step="kept"');
  edit('src/content/zz-hills/index.mdx', /'(.*BestSoFar.svelte)'/, '"$1"');

  const { status, stdout, stderr } = task('build');
  expect(status).not.toBe(0);
  expect(stdout + stderr).toMatch(/In \/zz-hills\/.*"kept".*start, compare, keep, done/);
  // The cues are checked after the pages are written.
  expect(counts()).toEqual([lessons + 1, exercises + 1]);
  expect(read('dist/index.html')).not.toContain(heading);
  expect(read('dist/outline.json')).toContain('zz-hills-best-so-far');
  expect(read('dist/zz-hills/index.html')).not.toContain('noindex');
});
