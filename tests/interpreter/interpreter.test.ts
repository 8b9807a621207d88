import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../src/interpreter/in-node.ts';

afterAll(endNodeInterpreter);
const run = (source, calls = [[]]) => runInNode({ source, functionName: 'f', calls });

describe('programs that work', () => {
  test.each([
    ['JavaScript', 'function f(a, b) { return a + b; }'],
    ['TypeScript', 'type N = number;\nexport function f(a: N, b: N): N { return a + b; }'],
    ['a type on `new` alone', 'const f = (a, b) => [...new Set<number>([a + b])][0];'],
    ['an arrow', 'const f = (a, b) => a + b;'],
    ['an undeclared variable', 'function f(a, b) { sum = a + b; return sum; }'],
    ['newer built-ins', 'const f = (...all) => structuredClone(all).toSorted().at(-1) + 2;'],
  ])('%s', async (_, source) => {
    expect(await run(source, [[2, 3]])).toEqual({ answers: [5], logs: [] });
  });

  test('what parses as JavaScript is JavaScript', async () => {
    const comparisons = 'export const f = (a, b, c) => [a < b, c > (a)];';
    expect((await run(comparisons, [[1, 2, 3]])).answers).toEqual([[true, true]]);
    expect((await run('const f = () => `\nexport it`;')).answers).toEqual(['\nexport it']);
  });

  test('recursion 500 deep', async () => {
    expect((await run('const f = (n) => n && 1 + f(n - 1);', [[500]])).answers).toEqual([500]);
  });

  test('chance and the clock repeat from run to run', async () => {
    const source = 'const f = () => [Math.random(), Math.random(), Date.now(), +new Date()];';
    const [first] = (await run(source)).answers;
    expect(first[0]).not.toBe(first[1]);
    expect((await run(source)).answers).toEqual([first]);
  });

  test('nothing is left over from an earlier program', async () => {
    await run('globalThis.left = 1; Array.prototype.map = 0; function f() {}');
    expect((await run('const f = () => [typeof left].map(String);')).answers).toEqual([
      ['undefined'],
    ]);
  });

  test('there is no way out', async () => {
    const names = ['fetch', 'window', 'self', 'localStorage', 'postMessage', 'process', 'require'];
    const { answers } = await run('const f = (names) => names.filter((n) => n in globalThis);', [
      [names],
    ]);
    expect(answers).toEqual([[]]);
  });

  test('console.log shows, up to a limit', async () => {
    const { logs } = await run(
      'function f() { for (let i = 0; i < 1e4; i++) console.log(i, [i]); }',
    );
    expect(logs[1]).toBe('1 [1]');
    expect(logs).toHaveLength(101);
  });
});

describe('programs that fail get a message, and the next one runs', () => {
  test.each([
    ['syntax', 'function f() {\n  return 1 +;\n}', /^Line 2: SyntaxError/],
    ['error', 'type A = {\n a: 1 };\nfunction f(x: A) {\n  return x.a.b;\n}', /^Line 4: TypeError/],
    ['error', 'function f() { throw "no"; }', /threw "no"/],
    ['error', 'function f() { throw null; }', /^It threw null$/],
    ['error', 'function f() { throw ""; }', /^It threw ""$/],
    ['error', 'function f() { throw 5n; }', /^It threw 5$/],
    ['error', 'function f() { throw { message: 1 }; }', /^It threw {"message":1}$/],
    ['error', 'function f() { throw "out of memory"; }', /^It threw "out of memory"$/],
    ['error', 'function f() { throw Error("stack overflow"); }', /Error: stack overflow$/],
    ['error', 'function f() { JSON.parse("{"); }', /^Line 1: SyntaxError/],
    ['missing', 'function g() {}', /no function named f/],
    ['steps', 'while (true) {}', /too many steps/],
    ['steps', 'function f() { for (;;) try { for (;;); } catch {} }', /too many steps/],
    ['recursion', 'function f() { return f() + 1; }', /too deep.*about 500 calls/],
    ['recursion', 'function f() { return [1].map(f); }', /too deep/],
    ['memory', 'function f() { const a = []; for (;;) a.push(new Array(1e5).fill(1)); }', /64 MB/],
    ['memory', 'function f() { let a; for (;;) a = { a, b: {} }; }', /64 MB/],
    ['memory', 'const f = () => new Uint8Array(1e9).length;', /64 MB/],
    ['memory', 'const f = () => "x".repeat(5e8).length;', /64 MB/],
  ])('%s: %s', async (kind, source, message) => {
    const { fault } = await run(source);
    expect(fault).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(fault.line).toBe(Number(/^Line (\d+)/.exec(fault.message)?.[1]) || undefined);
    expect((await run('const f = () => 1;')).answers).toEqual([1]);
  });
});

describe('characters from a tablet or a word processor', () => {
  const program = (line) => `// “kept” – as it is\nfunction f(n: number) {\n  ${line}\n}`;

  test.each([
    ['return “a – b” + ‘it’s’;', '“', `return "a – b" + 'it’s';`],
    ['return "“" + "it’s”;', '”', 'return "“" + "it’s";'],
    ['return 5 – 2 — 1 − `–`.length;', '–', 'return 5 - 2 - 1 - `–`.length;'],
    ['return […[1]];', '…', 'return [...[1]];'],
  ])('%s', async (typed, character, fixed) => {
    const { fault } = await run(program(typed));
    expect(fault).toEqual({
      kind: 'syntax',
      line: 3,
      message: expect.stringContaining(`Line 3: The character ${character} is`),
      fixedSource: program(fixed),
    });
    expect((await run(fault.fixedSource)).fault).toBeUndefined();
  });

  test('inside strings and comments they are never blamed', async () => {
    const { fault } = await run(program('return "“a” – b" +;'));
    expect(fault).toEqual({
      kind: 'syntax',
      line: 3,
      message: expect.stringContaining('SyntaxError'),
    });
  });
});
