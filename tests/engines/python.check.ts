import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';
import { inEveryEngine } from './engines.ts';
import { PATIENCE } from './page.ts';

afterAll(endNodeInterpreter);
const { OUT_DIR = 'dist', BASE = '/' } = process.env;
const workerFile = readdirSync(`${OUT_DIR}/_astro`).find(
  (name) =>
    name.includes('worker') &&
    readFileSync(`${OUT_DIR}/_astro/${name}`, 'utf8').includes('python_stdlib'),
);

const DEPTHS = `import functools
def depth(again):
  reached = 0
  @functools.cache
  def g(n):
    nonlocal reached
    reached = n
    again(g, n + 1)
  try: g(0)
  except RecursionError: return reached
def f(): return [depth(again) for again in (
  lambda g, n: g(n), lambda g, n: sum(g(m) for m in [n]), lambda g, n: list(map(g, [n])),
  lambda g, n: sorted([n], key=g), lambda g, n: max([n], key=g))]`;
const JOBS = [
  { source: DEPTHS },
  {
    measure: true,
    source:
      'import random, time\ndef f(): return [random.random(), time.ctime(), list(set("words")), id([])]',
  },
  { trace: true, source: 'def f():\n  a = [1]\n  print(a)\n  return a[1]' },
  {
    source:
      'def f():\n  n = 0\n  while True:\n    n += len(bytes(10**6))\n    if n % 10**9 == 0: print(n)',
  },
  { source: 'def f():\n  a = []\n  while True: a.append(bytes(10**7)); print(len(a))' },
  { source: 'import js\njs.localStorage.clear()' },
  { source: 'import socket\nsocket.socket()' },
].map((job) => ({ language: 'python', functionName: 'f', calls: [[]], ...job }));

inEveryEngine((page) => {
  test('Python gives exactly the command’s results, and is fetched only when it is run', async () => {
    const main = await page.open('cutting/sort-then-sweep/', 'cutting-write-sweep');
    const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name);
    expect((await main.evaluate(fetched)).join()).not.toMatch(/pyodide|python_stdlib/);

    const start = (root, address, jobs) => {
      const worker = new Worker(address, { type: 'module' });
      root.heard = [];
      worker.onerror = ({ message }) => root.heard.push({ type: 'broken', message });
      worker.onmessage = ({ data }) => root.heard.push(data);
      jobs.forEach((job, id) => worker.postMessage({ id, job }));
    };
    await main.evaluate(start, `${BASE}_astro/${workerFile}`, JOBS);
    const expected = await Promise.all(JOBS.map((job) => runInNode(job)));
    const heard = async (wanted) =>
      (await main.evaluate((root) => root.heard)).filter(({ type }) => wanted.test(type));
    await expect
      .poll(() => heard(/result|broken|too-old/), { ...PATIENCE, timeout: 90_000 })
      .toHaveLength(JOBS.length);

    expect((await heard(/result/)).map(({ result }) => result)).toEqual(expected);
    expect(Math.min(...expected[0].answers[0])).toBeGreaterThan(30);
    const shares = (await heard(/loading/)).map(({ share }) => share);
    expect([shares[0], shares.at(-1), shares.length > 3]).toEqual([0, 1, true]);
  });
}, 'WebKit');
