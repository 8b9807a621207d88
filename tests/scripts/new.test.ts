import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readRequest } from '../../scripts/new/request.ts';
import { fillTemplate, scaffold } from '../../scripts/new/scaffold.ts';

const root = mkdtempSync(join(tmpdir(), 'solvable-'));
cpSync('src', join(root, 'src'), { recursive: true });
afterAll(() => rmSync(root, { recursive: true }));

const make = async (...args) => scaffold(root, readRequest(root, args));
const listing = () => globSync('**', { cwd: root }).sort();

test.each([
  [[], 'Say what to make'],
  [['chapter'], 'Say what to make'],
  [['figure', 'cutting/x'], 'Say what to make'],
  [['lesson', 'more'], 'Say what to make'],
  [['chapter', 'two', 'words'], 'Say what to make'],
  [['chapter', 'My Chapter'], '"My Chapter" cannot be a name'],
  [['chapter', 'part-2'], 'start each word with a letter'],
  [['lesson', '../up'], '".." cannot be a name'],
  [['chapter', 'cutting'], 'is taken by'],
  [['chapter', 'player'], 'is taken by'],
  [['chapter', 'glossary'], 'is taken by'],
  [['chapter', 'build'], 'Git ignores'],
  [['lesson', 'cuting/more'], /no chapter "cuting". The chapters are .*cutting/],
  [['lesson', 'cutting/plan'], 'src/content/cutting/plan.mdx already exists'],
  [['exercise', 'cutting/next-cut'], 'already exists'],
  [['exercise', 'cutting/race'], 'already has the id cutting-race'],
])('%j is refused, and writes nothing', async (args, message) => {
  const before = listing();
  await expect(make(...args)).rejects.toThrow(message);
  expect(listing()).toEqual(before);
});

test('a new lesson is numbered after the last one, not after the sandbox', async () => {
  // As an earlier draft of this name would leave it.
  mkdirSync(join(root, 'src/lib/zz-hills/programs/generated'), { recursive: true });
  await make('chapter', 'zz-hills');
  for (const [name, order] of [
    ['second', 2],
    ['third', 3],
  ]) {
    const [path] = await make('lesson', `zz-hills/${name}`);
    expect(readFileSync(join(root, path), 'utf8')).toContain(`order: ${order}\n`);
  }
});

test('the guide prints the exercise that the command writes', () => {
  const files = fillTemplate({ kind: 'exercise', chapter: 'climbing', name: 'best-so-far' });
  const guide = readFileSync('docs/authoring.md', 'utf8');
  const sources = files.filter(([path]) => path.startsWith('src/'));
  expect(sources).toHaveLength(2);
  for (const [, text] of sources) expect(guide).toContain(text);
});
