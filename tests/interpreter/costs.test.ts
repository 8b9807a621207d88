import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';

afterAll(endNodeInterpreter);

const upTo = (size) => Array.from({ length: size }, (_, at) => at);
const measure = (body, sizes) =>
  runInNode({
    source: `function f(all) { const set = new Set(all), copy = [...all], text = all.map((n) => String.fromCharCode(200 + n)).join(''), fields = { ...all }; ${body} }`,
    functionName: 'f',
    calls: sizes.map((size) => [upTo(size)]),
    measure: true,
  });

/** The power of the size with which the cost grows. */
async function power(work) {
  const { costs, fault } = await measure(`for (const n of all) { ${work} }`, [150, 300]);
  expect(fault).toBeUndefined();
  return Math.log2(costs[1] / costs[0]);
}

test.each([
  'all.includes(n)',
  'all.indexOf(n)',
  'all.lastIndexOf(n)',
  'all.find((m) => m === n)',
  'copy.shift()',
  'copy.unshift(n)',
  'copy.splice(0, 1)',
  'all.slice(1)',
  'all.concat(n)',
  '[...all]',
  'const [head, ...rest] = all',
  'copy.sort()',
  'copy.reverse()',
  'all.filter(Boolean)',
  'Array(all.length).fill(0)',
  'new Uint8Array(all.length)',
  'Math.max(...all)',
  'Math.max.apply(null, all)',
  'new Set(all)',
  'new Set(set)',
  'Array.from(set)',
  'Object.keys(fields)',
  '({ ...fields })',
  'const { a, ...rest } = fields',
  'for (const key in fields) break',
  'all.join()',
  'JSON.stringify(all)',
  'structuredClone(all)',
  'text.includes("x")',
  'text.indexOf("x")',
  '/x/.test(text)',
  'text.split("")',
])('%s in a loop is quadratic', async (work) => {
  expect(await power(work)).toBeGreaterThan(1.8);
});

test.each([
  'set.has(n)',
  'copy.pop()',
  'copy.push(n)',
  'all.includes(0)',
  'all.indexOf(n, n)',
  'copy.splice(-1, 1)',
  'copy.splice(n, 1, 0)',
  'all.slice(n, n + 2)',
  'const [head] = all',
  'for (const m of set) break',
  'fields[n]++',
  'text.startsWith("x")',
])('%s in a loop is linear', async (work) => {
  expect(await power(work)).toBeCloseTo(1, 1);
});

test('a call costs the same every time, and a fault keeps the costs before it', async () => {
  const { costs, answers, fault } = await measure('\nreturn all[0].toFixed();', [5, 5, 0]);
  expect([answers, costs.length, costs[0], fault.line]).toEqual([['0', '0'], 2, costs[1], 2]);
});

test('endless work inside built-ins is stopped by its count, even if the error is caught', async () => {
  const { fault, costs } = await measure(
    'const big = new Uint8Array(all.length * 1e6); for (let i = 0; i < 20; i++) try { big.fill(1); } catch {}',
    [0, 10],
  );
  expect([fault.kind, costs.length]).toEqual(['steps', 1]);
});
