import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TraceReader } from '../../../src/lib/program-trace/reader.ts';
import { toJson, toText } from '../../../src/lib/program-trace/values.ts';
import { run } from './support.ts';

async function trace(source, ...args) {
  const result = await run(source, [args], { trace: true });
  const reader = new TraceReader(result.trace);
  const states = () => Array.from({ length: reader.length }, (_, at) => reader.at(at));
  return { ...result, reader, states, last: reader.at(reader.length - 1) };
}
const shown = (state, frame = state.frames.at(-1)) =>
  Object.fromEntries([...frame.variables].map(([name, value]) => [name, toText(value, state)]));

test('lines, calls, variables and printing, in order', async () => {
  const source = `from math import inf, sqrt
def double(n):
  return 2 * n
def f(xs):
  out = []
  for x in xs:
    out.append(double(x))
    print(x)
  return out`;
  const { states, reader, last, answers } = await trace(source, [5]);
  expect(
    states()
      .map(({ event, line }) => `${event} ${line}`)
      .join(),
  ).toBe(
    'line 1,line 2,line 4,call 4,line 5,line 6,line 7,call 2,line 3,return 3,line 8,line 6,line 9,return 9',
  );
  expect(
    states()[8]
      .frames.map(({ name, line }) => [name, line])
      .slice(1),
  ).toEqual([
    ['f', 7],
    ['double', 3],
  ]);
  expect(shown(last)).toEqual({ xs: '[5]', out: '[10]', x: '5' });
  expect(shown(last, last.frames[0])).toEqual({
    inf: 'inf',
    double: 'function double',
    f: 'function f',
  });
  expect([states()[10].printed, states()[11].printed]).toEqual([[], ['5']]);
  expect([toJson(reader.returned, last), reader.callStep]).toEqual([answers[0], 3]);
  expect(last.frames[1].variables.get('out')).toEqual(reader.returned);
});

test('an object of the input keeps its path when its list is sorted', async () => {
  const source = 'def f(ss):\n  ss.sort(key=lambda s: s.end)\n  first = ss[0]\n  return first';
  const { reader, last } = await trace(source, [{ end: 9 }, { end: 2 }]);
  expect(reader.inputPaths.get(last.frames[1].variables.get('first')[0])).toEqual([0, 1]);
  expect(shown(last).ss).toBe("[{'end': 2}, {'end': 9}]");
});

test('each kind of value reads as Python writes it', async () => {
  const source = `from collections import Counter, deque, namedtuple
class Node:
  def __init__(self): self.next = self
def f():
  a, b, c, d = (1,), {3}, deque([None]), Counter("aa")
  e, g, h = Node(), namedtuple("P", "x")(True), range(3)
  b.add(1); d["b"] += 1; e.n = 2**70; del h
  i = (n for n in a)`;
  expect(shown((await trace(source)).last)).toEqual({
    a: '(1,)',
    b: '{3, 1}',
    c: 'deque([None])',
    d: "{'a': 2, 'b': 1}",
    e: 'Node(next=…, n=1180591620717411303424)',
    g: 'P(x=True)',
    i: '<generator>',
  });
});

test('an inner function changes its outer one’s variable', async () => {
  const source = 'def f():\n  n = 0\n  def g():\n    nonlocal n\n    n += 1\n    return 0\n  g()';
  const state = (await trace(source)).states().find(({ line }) => line === 6);
  expect([shown(state, state.frames[1]).n, shown(state)]).toEqual(['1', {}]);
});

test('a function changes a global', async () => {
  const { last } = await trace('n = 0\ndef f():\n  global n\n  n += 1');
  expect(shown(last, last.frames[0]).n).toBe('1');
});

test('an error stops on its line with its calls open, and a caught one closes them', async () => {
  const g = 'def g(a):\n  a.append(1); return a[5]\n';
  const { last, fault } = await trace(`${g}def f():\n  g([])`);
  expect(last).toMatchObject({ event: 'error', line: 2, value: fault.message });
  expect([last.frames.map(({ name }) => name), shown(last)]).toEqual([
    ['', 'f', 'g'],
    { a: '[1]' },
  ]);
  const caught = await trace(`${g}def f():\n  try: g([])\n  except IndexError: return 1`);
  expect([caught.last.event, caught.last.frames.length]).toEqual(['return', 2]);
});

test.each([
  ['at the top level', 'a = 1\nb = a // 0', 'error'],
  ['from recursion', 'def f():\n  f()', 'recursion'],
  ['from memory', 'def f():\n  a = [0] * 10**9', 'memory'],
])('an error %s', async (_, source, kind) => {
  const { last, fault } = await trace(source);
  expect([fault.kind, last.event, last.line]).toEqual([kind, 'error', 2]);
});

test('a program that cannot be read has no trace', async () => {
  expect((await run('def f(', [[]], { trace: true })).trace).toBeUndefined();
});

test('an endless loop keeps its first 100,000 steps', async () => {
  const source = 'def f():\n  n = 0\n  while True:\n    n += 1\n    pair = [n, n]';
  const { reader, fault, last } = await trace(source);
  expect([fault.kind, reader.length, reader.cutShort]).toEqual(['steps', 100_000, true]);
  expect(shown(last)).toEqual({ n: '33332', pair: '[33332, 33332]' });
});

test('a long list keeps its beginning and its true size', async () => {
  const { last } = await trace('def f():\n  a = list(range(50000))\n  a.append(0)\n  a[0] = 7');
  const list = last.object(last.frames[1].variables.get('a')[0]);
  expect([list.size, list.values.length, list.values[0]]).toEqual([50_001, 1000, 7]);
});

test('a trace that the program scribbles on still opens', async () => {
  const source = 'import os\ndef f():\n  os.write(3, b\'["line",1,["set",0]]\\n\')\n  return 1';
  const { reader, answers } = await trace(source);
  expect([answers, reader.cutShort]).toEqual([[1], true]);
});

test('at every step, the trace holds what the program itself saw', async () => {
  const moves = [
    'a.append(n)',
    'a.insert(0, [n])',
    'a[:1] = []',
    'a.reverse()',
    'a += [n]',
    'b += [n]; seen += "x"',
    'sorted([n], key=lambda m: a.append(m))',
    'a, b = b, a',
    'b = a[:]',
    'd[str(n % 3)] = a',
    'd.pop("1", 0)',
    'b = d.get("0", b)',
    'a = [[n] * 40 for _ in "12"]',
    '[x.append(n) for x in b if type(x) is list]',
  ];
  // The padding makes the tracer take its quick way of finding changes.
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...moves), { minLength: 3 }),
    fc.constantFrom(0, 50_000),
    async (body, padding) => {
      const source = `import json
def f():
  a, b, d, seen, pad = [], [], {}, "", [0] * ${padding}
  for n in range(8):
${body.map((line) => `    ${line}\n`).join('')}    log(json.dumps([a, b, d]))
  return log.__self__
log = [].append`;
      const { states, answers } = await trace(source);
      const traced = states()
        .filter(({ event, line }) => event === 'line' && line === 5 + body.length)
        .map((state) =>
          ['a', 'b', 'd'].map((name) => toJson(state.frames[1].variables.get(name), state)),
        );
      expect(traced).toEqual(answers[0].map((text) => JSON.parse(text)));
    },
  );
  await fc.assert(property, { numRuns: 20 });
});
