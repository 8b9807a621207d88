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
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { spellOut } from '../../src/lib/words.ts';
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
  for (const path of globSync([wanted, '.cache/fonts']))
    cpSync(path, join(root, path), { recursive: true });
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
  expectSuccess(task('new', 'chapter', 'yy-peaks'));
  expectSuccess(task('new', 'lesson', 'cutting/zz-more'));
  expectSuccess(task('new', 'exercise', 'cutting/zz-quiz'));
  const after = snapshot();
  expect([...before].filter(([path, text]) => after.get(path) !== text)).toEqual([]);
  const added = [...after.keys()].filter((path) => !before.has(path));
  expect(added.filter((path) => !/\/(zz-hills|yy-peaks|cutting)\//.test(path))).toEqual([]);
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

describe('one build, with one of the chapters published and a cue in it misspelt', () => {
  const edit = (path, from, to) => writeFileSync(join(root, path), read(path).replace(from, to));
  let built;
  beforeAll(() => {
    edit('src/content/yy-peaks/chapter.yaml', 'draft: true', '');
    edit('src/content/yy-peaks/chapter.yaml', /running best:/, 'best peak:');
    edit('src/content/yy-peaks/index.mdx', /<Term>/, '<Term of="best peak">');
    edit('src/content/yy-peaks/index.mdx', 'step="keep"', 'step="kept"');
    edit('src/content/yy-peaks/index.mdx', /'(.*BestSoFar.svelte)'/, '"$1"');
    built = task('build');
  }, 600_000);

  // The cues are checked last, after the pages are written.
  test('fails for that cue alone', () => {
    expect(built.status).not.toBe(0);
    expect((built.stdout + built.stderr).match(/In \/[\w-]+\/.*/g)).toEqual([
      expect.stringMatching(/In \/yy-peaks\/.*"kept".*start, compare, keep, done/),
    ]);
  });

  test('has the drafts, for production, and no other page mentions them', () => {
    expect(developmentScripts(join(root, 'dist'))).toEqual([]);
    const pages = globSync('dist/**/*.{html,json,xml}', { cwd: root });
    expect(pages).toEqual(expect.arrayContaining(['dist/sitemap-0.xml', 'dist/search-pages.json']));
    const drafts = pages.filter((path) => path.includes('zz-'));
    expect(drafts).toHaveLength(8);
    for (const path of drafts) expect(read(path)).toMatch(/noindex[\s\S]*Draft\./);
    expect(read('dist/zz-hills/index.html')).toContain('Here the walk ends with 85.');
    const mentions = (path) =>
      /zz-(hills|more|quiz)|Zz (hills|more|quiz)/.test(
        read(path).replace(/_astro\/[^"]+|<astro-island[^>]*>/g, ''),
      );
    expect(pages.filter((path) => !drafts.includes(path) && mentions(path))).toEqual([]);
    expect(read('dist/glossary/index.html')).not.toContain('running-best');
  });

  test('lists and counts the published chapter', () => {
    const outline = JSON.parse(read('dist/outline.json'));
    const lessons = outline.flatMap((chapter) => chapter.lessons).filter(({ minutes }) => minutes);
    const ids = lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id));
    expect(ids).toContain('yy-peaks-best-so-far');
    expect(read('dist/index.html')).toContain(`${lessons.length} lessons, ${ids.length} exercises`);
    expect(read('dist/index.html')).toContain(`The ${spellOut(outline.length)} chapters`);
    expect(read('dist/glossary/index.html')).toContain('best-peak');
    expect(read('dist/yy-peaks/index.html')).not.toContain('noindex');
  });
});
