import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { releasedColumns } from '../support/students.ts';
import { developmentScripts } from '../support/development-scripts.ts';

// The Node that ran `npm test`, which may be too old to build the site but must run the package.
const node = process.env.npm_node_execpath ?? process.execPath;
const folder = mkdtempSync(join(tmpdir(), 'solvable-'));
const command = join(folder, 'node_modules/solvable/build/cli/main.js');
const inFolder = (args, input = '') =>
  spawnSync(node, args, { cwd: folder, input, encoding: 'utf8' });

beforeAll(() => {
  const file = execSync(`npm pack --silent --pack-destination "${folder}"`, {
    encoding: 'utf8',
  }).trim();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  execSync(`npm install --silent --prefer-offline --prefix . ./${file}`, { cwd: folder });
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('it brings its command, and nothing that only builds the site', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(execSync('npx --no -- solvable --version', { cwd: folder, encoding: 'utf8' }).trim()).toBe(
    version,
  );
  for (const name of ['astro', 'svelte', 'vite'])
    expect(existsSync(join(folder, 'node_modules', name))).toBe(false);
});

test('its site is the production build, though a test runner asked for it', () => {
  expect(developmentScripts(join(folder, 'node_modules/solvable/build/site'))).toEqual([]);
});

test('the library imports, with types', () => {
  const program =
    "import { fewestCuts } from 'solvable'; console.log(fewestCuts([{ start: 1, end: 5 }]).cuts[0]);";
  writeFileSync(join(folder, 'use.js'), program);
  expect(inFolder(['use.js']).stdout).toMatch(/5/);

  writeFileSync(join(folder, 'use.ts'), `${program}\n// @ts-expect-error\nfewestCuts('text');`);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const checked = inFolder([tsc, '--strict', '--noEmit', '--module', 'nodenext', 'use.ts']);
  expect([checked.status, checked.stdout]).toEqual([0, '']);
});

test('check, cut and mark run', () => {
  expect(
    inFolder([command, 'check', '-'], 'digraph { a [label=s]; b [label=t]; a -> b }').status,
  ).toBe(0);
  expect(inFolder([command, 'cut', '-'], '1 5\n3 8').stdout).toBe('1 cut for 2 segments: 5\n');
  const sample = (name) => readFileSync(`tests/samples/classroom/${name}`, 'utf8');
  const marked = inFolder(
    [command, 'mark', '--assignment', sample('link-v1.txt'), '-'],
    sample('hand-in-v1.txt'),
  );
  expect(releasedColumns(marked.stdout)).toBe(sample('marks-v1.csv'));
});

test('Python runs, from the one copy in the site', () => {
  const program = readFileSync('src/lib/cutting/programs/write-sweep/solution.py', 'utf8');
  const tested = inFolder(
    [command, 'test', 'cutting-write-sweep', '-', '--trace', '--json'],
    `import json\n${program}`,
  );
  expect([tested.status, tested.stderr]).toEqual([0, '']);
  expect(JSON.parse(tested.stdout).trace.length).toBeGreaterThan(3);
  expect(globSync('node_modules/**/pyodide*.wasm', { cwd: folder })).toHaveLength(1);
});

test.each(['python', 'javascript'])('a notebook runs in %s, with its drawing', (language) => {
  const cells = [{ cell_type: 'code', source: 'drawLevel(exampleLevel())' }];
  const notebook = JSON.stringify({ nbformat: 4, metadata: { kernelspec: { language } }, cells });
  const { status, stdout } = inFolder([command, 'run', '-'], notebook);
  expect([status, stdout]).toEqual([0, expect.stringContaining('image/svg+xml')]);
});

test('serve gives the course, its 404 page, and a message for a taken port', async () => {
  const server = spawn(node, [command, 'serve', '--port', '0']);
  try {
    const address = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    expect(address.hostname).toBe('127.0.0.1');
    expect(await (await fetch(new URL('cutting/', address))).text()).toContain('Cut them all');
    expect(
      (await fetch(new URL('search-pages.json', address), { headers: { range: 'bytes=9-2' } }))
        .status,
    ).toBe(200);
    const missing = await fetch(new URL('nowhere/%E0%A4%A', address));
    expect([missing.status, await missing.text()]).toEqual([
      404,
      expect.stringContaining('leads nowhere'),
    ]);

    const second = inFolder([command, 'serve', '--port', address.port]);
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('already in use')]);
  } finally {
    server.kill();
  }
});
