import { expect, test } from 'vitest';
import { MAX_STEPS } from '../../../src/interpreter/python/interpreter.ts';
import { run } from './support.ts';

const program = (line) => `from collections import deque
def f(xs):
  ys, seen, queue, text = xs[:], set(xs), deque(xs), "a" * len(xs)
  for x in xs:
    ${line}`;

/** The power of n by which the cost grows between two sizes. */
async function growth(line, [small, large] = [500, 2000]) {
  const calls = [small, large].map((n) => [Array.from({ length: n }, (_, at) => at)]);
  const { costs, fault } = await run(program(line), calls, { measure: true });
  expect(fault).toBeUndefined();
  return Math.log(costs[1] / costs[0]) / Math.log(large / small);
}

test.each([
  'x in ys',
  'ys.pop(0)',
  'ys.insert(0, x)',
  'ys.remove(x)',
  'del ys[0]',
  'ys.index(x)',
  'ys.count(x)',
  'ys = ys[1:]',
  'ys = ys + [x]',
  'sorted(ys)',
  'ys.sort()',
  'ys.reverse()',
  'min(ys)',
  'sum(ys)',
  'list(ys)',
  'set(ys)',
  'seen | {x}',
  'x in queue',
  'ys == xs',
  'text.upper()',
])('%s in a loop is quadratic', async (line) => {
  expect(await growth(line)).toBeGreaterThan(1.7);
});

test.each([
  'x in seen',
  'queue.popleft()',
  'queue.appendleft(x)',
  'seen.remove(x)',
  'ys.pop()',
  'ys.append(x)',
  'ys += [x]',
  'len(ys) + ys[x]',
])('%s in a loop is linear', async (line) => {
  expect(await growth(line)).toBeCloseTo(1, 0.7);
});

test('a cost leaves out reading the input, and is the same whatever ran before', async () => {
  const costs = async () =>
    (
      await run(
        'def f(xs):\n  import difflib\n  return xs[0]',
        [[[1]], [[1]], [Array(5000).fill(1)]],
        { measure: true },
      )
    ).costs;
  const first = await costs();
  expect(first[2]).toBeLessThan(1.5 * first[1]);
  expect(await costs()).toEqual(first);
});

test('the limit on steps has room for the twin of JavaScript’s longest loop', async () => {
  const javaScript =
    'function f(n) { let t = 0; for (let i = 0; i < n; i++) if (i % 3 === 0) t += i & 7; }';
  const python = 'def f(n):\n  t = 0\n  for i in range(n):\n    if i % 3 == 0: t += i & 7';
  const tooLong = 7_000_000;
  expect((await run(javaScript, [[tooLong]], { language: 'javascript' })).fault.kind).toBe('steps');
  const { costs } = await run(python, [[tooLong / 100]], { measure: true });
  expect(costs[0] * 100).toBeLessThan(MAX_STEPS / 2);
});
