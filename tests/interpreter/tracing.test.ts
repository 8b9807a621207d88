import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { TraceReader } from '../../src/lib/program-trace/reader.ts';
import { toJson, toText } from '../../src/lib/program-trace/values.ts';
import { AWKWARD_PROGRAMS, randomProgram } from './programs.ts';

afterAll(endNodeInterpreter);

async function traced(source, args = [], functionName = 'f') {
  const result = await runInNode({ source, functionName, calls: [args], trace: true });
  const reader = new TraceReader(result.trace);
  const states = () => Array.from({ length: reader.length }, (_, index) => reader.at(index));
  return { ...result, reader, states, last: reader.at(reader.length - 1) };
}

const variablesOf = (state, frame = state.frames.at(-1)) =>
  [...frame.variables].map(([name, value]) => `${name}=${toText(value, state)}`).join(' ');
const story = (states) =>
  states().map((state) => `${state.event} ${state.line} ${variablesOf(state)}`.trim());

/** The answer is the plain run's, and the trace's last step holds the traced run's. */
async function expectSameMeaning(source, args, functionName) {
  const { answers, fault, logs, reader, last } = await traced(source, args, functionName);
  expect(fault).toBeUndefined();
  expect([last.event, last.frames.length, reader.cutShort]).toEqual(['return', 2, false]);
  expect(toJson(last.value, last)).toEqual(answers[0]);
  expect(last.printed).toEqual(logs);
  const job = { source, functionName: functionName ?? 'f', calls: [args], measure: true };
  expect((await runInNode(job)).answers).toEqual(answers);
}

describe('watching a program does not change what it means', () => {
  test.each(Object.entries(AWKWARD_PROGRAMS))('%s', (_, source) =>
    expectSameMeaning(source, [[3, 1, 2]]),
  );

  test('random programs', async () => {
    const property = fc.asyncProperty(randomProgram, fc.array(fc.nat(9)), (source, list) =>
      expectSameMeaning(source, [list]),
    );
    await fc.assert(property, { numRuns: 150 });
  });

  test.each([...catalogue.values()].filter(({ kind }) => kind === 'code'))('$id', (exercise) =>
    expectSameMeaning(
      exercise.languages.javascript.solution,
      exercise.args(exercise.cases(1).at(2)),
      exercise.functionName,
    ),
  );
});

test('each line is a step, and a loop’s head goes round', async () => {
  const { states } = await traced(
    `function f(n: number) {
      let sum = 0;
      for (let i = 0; i < n; i++)
        sum += i + 1;
      return sum;
    }`,
    [2],
  );
  expect(story(states)).toEqual([
    'call 1 n=2',
    'line 2 n=2',
    'line 3 n=2 sum=0',
    'line 3 n=2 sum=0 i=0',
    'line 4 n=2 sum=0 i=0',
    'line 3 n=2 sum=1 i=1',
    'line 4 n=2 sum=1 i=1',
    'line 3 n=2 sum=3 i=2',
    'line 5 n=2 sum=3',
    'return 5 n=2 sum=3',
  ]);
  expect([...states()[5].frames[1].changed]).toEqual(['sum', 'i']);
});

test('a callback shows its changes to outer variables, declared or not', async () => {
  const { states } = await traced(
    `let calls = 0;
    function f() {
      let sum = 0;
      [5].forEach((n) => {
        sum += n; calls++; loose = n;
      });
    }`,
  );
  const state = states().find(({ event }) => event === 'return');
  expect(state.frames.map((frame) => [frame.name, frame.line, variablesOf(state, frame)])).toEqual([
    ['', 1, 'calls=1 loose=5'],
    ['f', 4, 'sum=5'],
    ['(no name)', 6, 'n=5'],
  ]);
});

test('the input’s objects are known after a sort, and the answer is known as it grows', async () => {
  const { reader, states } = await traced(
    `function f(segments) {
      const chosen = [];
      for (const s of [...segments].sort((a, b) => a.end - b.end))
        chosen.push(s.end);
      return chosen;
    }`,
    [[{ end: 9 }, { end: 4 }]],
  );
  const pushes = states().filter(({ line }) => line === 4);
  expect(
    pushes.map(({ frames }) => reader.inputPaths.get(frames[1].variables.get('s')[0])),
  ).toEqual([
    [0, 1],
    [0, 0],
  ]);
  expect(pushes.map((state) => toText(reader.returned, state))).toEqual(['[]', '[4]']);
  expect(reader.at(pushes[0].index + 1).changedObjects).toEqual(new Set([reader.returnedId]));
  const sorting = reader.nextOnLine(3, 0);
  expect(reader.at(sorting + 1).event).toBe('call');
  expect(variablesOf(reader.at(reader.stepOver(sorting)))).toContain('s={end: 4}');
});

test('caught errors, finally and generators leave the right frames open', async () => {
  const { states } = await traced(
    `function* g() { yield 1; g.done = true; }
    function thrower() { throw 1; }
    function tidy() { try { return 1; } finally { tidy.done = true; } }
    function f() {
      try { thrower(); } catch {}
      return [...g(), tidy(), tidy()];
    }`,
  );
  const calls = states().filter(({ event }) => event !== 'line');
  expect(
    calls.map(({ event, frames }) => `${event}${frames.map(({ name }) => name).join(' ')}`),
  ).toEqual([
    'call f',
    'call f thrower',
    'call f g',
    'return f g',
    'call f g',
    'return f g',
    'call f tidy',
    'return f tidy',
    'call f tidy',
    'return f tidy',
    'return f',
  ]);
});

test('an error ends the trace on its line, with its stack and what was printed', async () => {
  const { last, fault, reader } = await traced(
    `function g(a) {
      console.log('hi');
      return [1,
        a.b];
    }
    const f = () => g(null);`,
  );
  expect(last).toMatchObject({ event: 'error', line: 4, value: fault.message, printed: ['hi'] });
  expect(last.frames.map(({ name }) => name)).toEqual(['', 'f', 'g']);
  expect(reader.cutShort).toBe(false);
});

test.each([
  ['a thrown number', 'function f() {\n throw 1;\n}', 2],
  ['recursion', 'function f(n) {\n return f([n]);\n}', 2],
  ['the top level', 'let a;\na.b;', 2],
  ['the parameters', '\nfunction f({ a }) {}', 2],
  ['an answer that holds itself', 'function f() {\n const a = []; a.push(a);\n return a;\n}', 3],
])('an error from %s is the last step', async (_, source, line) => {
  expect((await traced(source)).last).toMatchObject({ event: 'error', line });
});

test('a program that cannot be read has a fault and no trace', async () => {
  const result = await runInNode({
    source: 'let a, a;',
    functionName: 'f',
    calls: [[]],
    trace: true,
  });
  expect([result.fault.kind, result.trace]).toEqual(['syntax', undefined]);
});

test('recursion that fits in a plain run fits in a traced one', async () => {
  const { reader } = await traced('const f = (n) => n && 1 + f(n - 1);', [500]);
  expect([reader.returned, reader.cutShort]).toEqual([500, false]);
});

test('an endless loop keeps its first 100,000 steps', async () => {
  const { reader, fault, last } = await traced('function f() { let i = 0; while (true) i++; }');
  expect([fault.kind, reader.length, reader.cutShort]).toEqual(['steps', 100_000, true]);
  expect(variablesOf(last)).toBe('i=49998');
});

test('a long run keeps its beginning, its answer and the first items of a long list', async () => {
  const { reader, answers, last } = await traced(
    'function f() { const all = []; for (let i = 0; i < 60000; i++) all.push(0); return all; }',
  );
  expect([answers[0].length, reader.length, reader.cutShort]).toEqual([60_000, 100_000, true]);
  const { values, size } = last.object(reader.returnedId);
  expect([values.length, size]).toEqual([1000, 49_998]);
});

test('huge values make a small trace', async () => {
  const { trace, reader } = await traced(`function f() {
    const grid = Array(900).fill().map(Array.prototype.slice.bind(Array(900).fill(0), 0, 900));
    const text = 'x'.repeat(1e6), sparse = Array(1e9);
    return 1;
  }`);
  expect(reader.returned).toBe(1);
  expect(JSON.stringify(trace).length).toBeLessThan(200_000);
});
