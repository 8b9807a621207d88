import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OUTPUT_LIMITS } from '../../../src/interpreter/notebook/output-limits.ts';
import { TraceReader } from '../../../src/lib/program-trace/reader.ts';
import { inLanguage, localKernel, notebookRun } from './support.ts';

const like = (pattern) => expect.stringMatching(pattern);
const run = { javascript: inLanguage('javascript'), python: inLanguage('python') };

/** Each row is a cell, and what it shows. */
async function expectCells(language, rows, more?) {
  const shown = await run[language].shown(
    rows.map(([source]) => source),
    more,
  );
  expect(rows.map(([source], at) => [source, shown[at]])).toEqual(rows);
}

describe('JavaScript', () => {
  test('names carry on, and can be declared again', () =>
    expectCells('javascript', [
      ['const a = 1; let b = 2\nclass C {}\nconst get = () => a', ''],
      ['const a = 5; let b\nclass C { n = 1 }\n[get(), b, new C()]', '[5, undefined, C {n: 1}]'],
      ['\na++', like(/^TypeError@2: a is a constant/)],
      ['({ a } = { a: 1 })', like(/^TypeError@1/)],
      ['function own(a) { return ++a }\nown(a)', '6'],
      ['let a = 0; a += 2', '2'],
      ['const z = 1; const z = 2', like(/^SyntaxError@1/)],
      ['`${own}`', '"function own(a) { return ++a }"'],
      ['const n: number = 3\r\nn', '3'],
      ['const echo = 1; [echo, solvable.echo(2)]', '[1, [2]]'],
    ]));

  test('a last value is shown, without running its getters', () =>
    expectCells('javascript', [
      ['{a: 1, "b c": [-0, 2n]};', '{a: 1, "b c": [-0, 2n]}'],
      ['if (true)\n{ print }', ''],
      ['1 // one; {two}', '1'],
      ['undefined', ''],
      ['const m = new Map(); m.set(m, new Set([m]))', 'Map(1) {(itself) => Set(1) {(itself)}}'],
      ['({ get x() { for (;;); } })', '{x: (getter)}'],
      ['new Proxy({}, { ownKeys() { throw 1 } })', '(cannot be shown)'],
      ['Array(1e9)', like(/^\[undefined, .{9000,10100}… 999\d+ more\]$/)],
      ['print(1, "a"); say("b"); console.error("c"); display([]); 2', '1 a\n|b|c\n|[]|2'],
    ]));

  test('promises and timers end within their cell', () =>
    expectCells('javascript', [
      ['const v = await new Promise((r) => setTimeout(r, 1e6, 4))', ''],
      ['setTimeout(() => print(2), 9); setTimeout(() => print(1)); (async () => v)()', '1\n2\n|4'],
      ['await 1\nnull.x', like(/^TypeError@2/)],
      ['new Promise(() => {})', like(/never resolved/)],
    ]));

  test('mistakes are explained', () =>
    expectCells('javascript', [
      ['\nprint(“a”)', like(/^SyntaxError@2: .*curly quote/)],
      ['walk_stat()', like(/Did you mean walkStats\?/)],
      ['import fs from "fs"', like(/cannot import/)],
      ['fetch("x")', like(/cannot reach/)],
      ['throw 5', 'Error@: It threw 5'],
      [
        '[typeof process, typeof postMessage, Date.now()]',
        like(/clock.*\|\["undefined", "undefined", 0\]/),
      ],
    ]));

  test('values pass to the course and back', () =>
    expectCells('javascript', [
      [
        'echo(new Set([1]), new Map([["a", -Infinity]]), "null", undefined)',
        '[[1], {a: -Infinity}, "null"]',
      ],
      [
        'try { refuse() } catch (error) { print(error.message) }\nrefuse()',
        'No.\n|InputError@2: No.',
      ],
      ['help(walkStats)', 'walkStats(maxMoves)\n\nWalks.\n\nwalkStats(1)\n'],
    ]));

  test('every kind of function runs the same with a traced copy in it', async () => {
    const [, [steps, value]] = await run.javascript.outputs([
      `class A { constructor(n) { this.n = n } get twice() { return 2 * this.n } *all() { yield this.n } }
       class Map {}
       class B extends A { #k = 1; constructor(n) { super(n); this.m = this.#k } *all() { yield* super.all() } }
       function strict({ a }, b = () => 2, ...rest) { var a = a + arguments.length; return a + b() }
       const object = (n) => ({ n }), later = async (n) => await n
       function* count(n) { 'use strict'
         yield \`\${n}
\` }
       const all = () => (later(1), [new B(2).twice, ...new B(3).all(), ...new A(4).all(), strict({ a: 1 }), object(1).n, ...count(7)])`,
      'callEach(all, [[]], { trace: true })[0].answer',
    ]);
    expect(value.value.text).toBe('[4, 3, 4, 4, 1, "7\\n"]');
    const pushed = steps.trace.steps.flat().filter((change) => change[0] === 'push');
    expect([...new Set(pushed.map(([, name]) => name))].join()).toBe(
      'all,later,constructor,twice,strict,b,object,count',
    );
    expect(steps.trace.cutShort).toBe(false);
  });
});

describe('Python', () => {
  test('a last value is shown as its repr', () =>
    expectCells('python', [
      ['x = [1, (2,), {"a": {3}}, set()]\nx', "[1, (2,), {'a': {3}}, set()]"],
      ['"é"; x;  # hidden', ''],
      ['None', ''],
      ['x.append(x); x[-1]', "[1, (2,), {'a': {3}}, set(), [...]]"],
      [
        'class Bad:\n  def __repr__(self): raise ValueError\n[Bad()]',
        '[<Bad that cannot be shown>]',
      ],
      ['[0] * 10**6', like(/^\[0, .{9000,10100}… 99\d+ more\]$/)],
      ['print(1, "a"); say("b"); display([]); __name__', "1 a\n|b|[]|'__main__'"],
    ]));

  test('what works only in Jupyter is named', () =>
    expectCells('python', [
      ['s = """\n%a\n"""\nn = (7\n%4) \\\n%2\nif n:\n    %time n', like(/^UsageError@8: %time is/)],
      ['s = """\n%a\n"""\nn = (7\n%4)\nn +', like(/^SyntaxError@6/)],
      ["%%bash\necho it's", like(/@1: %%bash is/)],
      ['!pip install x', like(/!pip is a shell command.*cannot be installed/)],
      ['len?', like(/Write help\(len\)/)],
      ['import matplotlib.pyplot as plt', like(/no module named matplotlib.*line_chart\(/)],
      ['input()', like(/@1: input\(\) does not work/)],
      ['\nprint(“a”)', like(/^SyntaxError@2: .*curly quote/)],
      ['walk_stat()', like(/Did you mean walk_stats\?/)],
      ['kept = 1', ''],
      ['import os; kept = 2; os.system("ls")', like(/@1: .*outside Python/)],
      ['kept', '1'],
    ]));

  test('files, the clock and the standard library work', () =>
    expectCells(
      'python',
      [
        ['import csv\nlist(csv.reader(open("./data.csv", encoding="latin-1")))', "[['a', 'é']]"],
        ['with open("data.csv", "a") as f: f.write("b")', ''],
        ['open("data.csv").read()', "'a,é\\nb'"],
        ['open("/etc/passwd")', like(/^FileNotFoundError@1: .*data file/)],
        [
          'import time; t = time.time(); time.sleep(1e6); round(time.time() - t)',
          like(/clock.*\|1000000$/),
        ],
        [
          'import timeit; timeit.Timer("1").autorange()[0], timeit.timeit(number=9) > 0',
          '(1, True)',
        ],
      ],
      { files: { 'data.csv': 'a,é\n' } },
    ));

  test('values pass to the course and back', () =>
    expectCells('python', [
      [
        'echo((1, 2), {3}, range(1), -1e999, max_moves=2)',
        "[[1, 2], [3], [0], -inf, {'maxMoves': 2}]",
      ],
      [
        'from dataclasses import dataclass\n@dataclass\nclass S:\n  end: int\necho(S(1))[0].end',
        '1',
      ],
      [
        'r = walkStats(); r.mean_moves, r["mean_moves"], r.meanMoves, r.keys',
        "(inf, inf, inf, ['a'])",
      ],
      ['r.moves', like(/^AttributeError@1/)],
      [
        'try: refuse()\nexcept ValueError as error: print(error)\nrefuse()',
        'No.\n|InputError@3: No.',
      ],
      ['help(walk_stats)', 'walk_stats(max_moves)\n\nWalks.\n\nwalk_stats(1)\n'],
      ['echo = 1\nfrom solvable import echo as e\necho, e(2), solvable.echo(3)', '(1, [2], [3])'],
    ]));
});

const WORDS = {
  javascript: {
    state: 'let n = 0; const list = []',
    edits: [
      'n += 1',
      'const k = n; k',
      'list.push(Math.random()); list',
      'n += slider()',
      'n += nextSeed()',
      'n++; nope',
      'globalThis.k',
      'function f() { return n++ }',
      'callEach(f, [[]], { trace: true })',
      '((',
    ],
    helper:
      'const unused = [1], seen = []\nfunction adder(k) {\n  return (x) => {\n    seen.push(x)\n    return x + k\n  }\n}\nconst add = adder(2)',
    rule: 'function rule(x) {\n  print(x)\n  if (x < 0) null.y\n  while (x === 0) try { seen.length } catch {}\n  return add(echo(x)[0])\n}',
    how: (...names) => `{ ${names.map((name) => `${name}: true`)} }`,
    deep: 'const down = () => down()\ndown()',
    grow: 'seen = 2; const big = []; for (;;) big.push(new ArrayBuffer(3e7))',
    growing: '() => Array.from("abc", () => new ArrayBuffer(1e8))',
    large: 'const big = new Uint8Array(4e7); big[39e6] = 7',
    last: 'big[39e6]++',
    loop: (count, body) => `for (let i = 0; i < ${count}; i++) ${body}`,
  },
  python: {
    state: 'n = 0; items = []',
    edits: [
      'n += 1; n',
      'import random',
      'items.append(random.random()); items',
      'n += slider(); n',
      'n += next_seed(); n',
      'n += 1; nope',
      'import os; os.urandom(2), id([])',
      'def f(): items.append(n)',
      'call_each(f, [[]], trace=True)',
      '((',
    ],
    helper:
      'unused, seen = [1], []\ndef adder(k):\n  def add(x):\n    seen.append(x)\n    return x + k\n  return add\n\nadd = adder(2)',
    rule: 'def rule(x):\n  print(x)\n  if x < 0: None.y\n  if x == 0: sum(iter(int, 1))\n  return add(echo(x)[0])',
    how: (...names) => names.map((name) => `${name}=True`).join(),
    deep: 'def down(): down()\ndown()',
    grow: 'seen = 2; big = []\nwhile True: big.append(bytes(3 * 10**7))',
    growing: 'lambda: [bytes(10**8) for _ in "abc"]',
    large: 'big = bytearray(4 * 10**7); big[-1] = 7',
    last: 'big[-1] += 1; big[-1] - 1',
    loop: (count, body) => `for i in range(${count}): ${body}`,
  },
};

describe.each(Object.entries(WORDS))('in %s', (language, words) => {
  const { outputs, shown } = run[language];
  const { helper, rule, how, loop } = words;

  async function started(kernel, cells) {
    const ids = [];
    await kernel.run(notebookRun(language, cells), { onstart: (id) => ids.push(id) });
    return ids.join();
  }

  test('any series of edits and runs gives what a fresh kernel gives', async () => {
    const cell = fc.record({
      source: fc.constantFrom(...words.edits),
      choices: fc.record({ n: fc.nat(1) }),
    });
    const action = fc.record({
      at: fc.nat(4),
      cell,
      upTo: fc.nat(4),
      allowErrors: fc.nat(3).map(Boolean),
    });
    const kernel = localKernel({ count: 3, bytes: 2 ** 30 });
    const five = { minLength: 5, maxLength: 5 };
    await fc.assert(
      fc.asyncProperty(fc.array(cell, five), fc.array(action, five), async (first, actions) => {
        const cells = [...first];
        for (const { at, cell, upTo, allowErrors } of actions) {
          cells[at] = cell;
          const wanted = notebookRun(language, [
            words.state,
            ...cells.slice(0, Math.max(at, upTo) + 1),
          ]);
          const fresh = await localKernel({ count: 1, bytes: 0 }).run(wanted, { allowErrors });
          expect(await kernel.run(wanted, { allowErrors })).toEqual(fresh);
        }
      }),
      { numRuns: 3 },
    );
  });

  test('the cells above are not run again', async () => {
    const kernel = localKernel({ count: 5, bytes: 2 ** 30 });
    const cells = [words.state, 'n += 1', 'slider()', ...Array(6).fill('n += 1')];
    expect(await started(kernel, cells.slice(0, 2))).toBe('c0,c1');
    expect(await started(kernel, cells.slice(0, 3))).toBe('c2');
    await started(kernel, cells);
    expect(await started(kernel, cells.slice(0, 4))).toBe('');
    expect(await started(kernel, [...cells, 'nope', '1'])).toBe('c9');
    expect(await started(kernel, [...cells, '2', '1'])).toBe('c9,c10');
    expect(await started(kernel, [...cells, '2', '3'])).toBe('c10');
    expect(
      await started(kernel, [...cells.slice(0, 2), { source: 'slider()', choices: { n: 2 } }]),
    ).toBe('c2');
  });

  test('an error has its line in this cell, and its calls', async () => {
    const [, , [, error]] = await outputs([helper, rule, '\nrule(-1)']);
    expect(error).toMatchObject({
      line: 2,
      calls: ['Line 2: rule(-1)', like(/^Code cell 2, line 3, in rule: if/)],
    });
    const [[deep]] = await outputs([words.deep]);
    expect([deep.message, deep.calls.length]).toEqual([like(/too deep/), 13]);
  });

  test('running out of memory leaves nothing behind, and a large state is kept', async () => {
    const cells = ['seen = 1', words.large, words.grow, 'seen', words.last];
    expect((await shown(cells)).slice(2)).toEqual([like(/^MemoryError@.*256 MB/), '1', '7']);
    expect((await shown([...cells.slice(0, 4), `${words.last}\n`])).at(-1)).toBe('7');
  });

  test('a callback that runs out of memory is undone, and its memory is given back', async () => {
    const kernel = localKernel();
    const cells = [words.large, `callEach(${words.growing}, [[]], ${how('limited')})`];
    const run = notebookRun(language, [...cells, words.last]);
    const [, failed, last] = (await kernel.run(run)).map(({ outputs }) => outputs[0]?.value.text);
    expect([failed, last]).toEqual([like(/256 MB/), '7']);
    expect(await started(kernel, [...cells, '1'])).toBe('c2');
  });

  test('a callback may fail, call the course, or never end', async () => {
    const [, , loud, quiet, after] = await shown([
      helper,
      rule,
      'callEach(rule, [[1], [-1]])',
      `callEach(rule, [[0], [5]], ${how('limited', 'quiet')})`,
      'seen',
    ]);
    expect(loud).toMatch(/^1\n-1\n\|\[{'?answer'?: 3}, {'?error'?: .Line 3: \w+Error/);
    expect(quiet).toMatch(/^\[{'?error'?: .*too many steps.*{'?answer'?: 7}\]$/);
    expect(after).toBe('[1, 5]');
  });

  test('a trace steps into closures from above, and leaves what a plain call would', async () => {
    const traced = (x) => `callEach(rule, [[${x}]], ${how('trace')})`;
    const [, , , [printed, steps], [, failed], [seen]] = await outputs([
      helper,
      '"not traced"',
      rule,
      traced(4),
      traced(-1),
      'seen',
    ]);
    expect([printed.text, seen.value.text, steps.source]).toEqual([
      '4\n',
      '[4]',
      `${helper}\n\n${rule}`,
    ]);
    const lines = steps.source.split('\n');
    const visited = steps.trace.steps
      .filter(([event]) => event === 'line')
      .map(([, line]) => lines[line - 1].trim());
    expect([visited[0], ...visited.slice(-2)]).toEqual([
      'print(x)',
      like(/^seen\./),
      'return x + k',
    ]);
    const { frames, printed: logged } = new TraceReader(steps.trace).at(
      steps.trace.steps.length - 1,
    );
    expect([[...frames[0].variables.keys()], logged, steps.trace.cutShort]).toEqual([
      ['seen'],
      ['4'],
      false,
    ]);
    expect([failed.source, failed.trace.steps.at(-1).slice(0, 2)]).toEqual([rule, ['error', 3]]);
  });

  test('seeds differ, and only a cell that names the sandbox gets it', async () => {
    const cells = ['nextSeed()', 'nextSeed()', 'peek()', 'sandboxNames()', 'peek()'];
    const [one, two, ...seen] = await shown(cells, { sandboxes: { tiles: 1 } });
    expect(one).not.toBe(two);
    expect(seen).toEqual(['[]', like(/tiles/), like(/tiles/)]);
  });

  test('a flood is cut with a note, in each cell and in the whole run', async () => {
    const wide = loop(20, `say("x"${language === 'python' ? ' * 10**5' : '.repeat(1e5)'})`);
    const all = await outputs([
      `${loop(5001, 'print(i)')}\n1`,
      loop(300, 'display(i)'),
      wide,
      wide,
      wide,
      wide,
      '1',
    ]);
    expect(all[0].map(({ type }) => type)).toEqual(['printed', 'note', 'value']);
    expect(all[0][0].text).toMatch(/\n4999\n$/);
    expect([all[1].length, all[1].at(-1).text]).toEqual([201, like(/more than 200 outputs/)]);
    expect([all[2].at(-1).text, all[5].at(-1).text]).toEqual([
      like(/^This cell shows too/),
      like(/^This notebook shows too/),
    ]);
    expect(JSON.stringify(all).length).toBeLessThan(OUTPUT_LIMITS.runSize + 10_000);
    expect(all[6][0].value).toEqual({ text: '1' });
  });

  test('a value unfolds, within bounds', async () => {
    const long = language === 'python' ? '[[1]] * 150' : 'Array(150).fill([1])';
    const [[{ value }]] = await outputs([`({"a": ${long}})`]);
    const [[name, list]] = value.parts;
    expect([name, list.parts.length, list.leftOut]).toEqual(['a', 100, 50]);
    expect(list.parts[99]).toEqual(['99', { text: '[1]', parts: [['0', { text: '1' }]] }]);
  });
});
