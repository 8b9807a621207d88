import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerOf, run } from './support.ts';

const SECRET = 'the-marks-of-class-9b';
const folder = mkdtempSync(join(tmpdir(), 'solvable-contained-'));
const file = join(folder, 'marks.txt');
let connections = 0;
const server = createServer((_, response) => response.end(SECRET));
server.on('connection', () => connections++);
let place;

beforeAll(async () => {
  process.env.SOLVABLE_TEST_SECRET = SECRET;
  writeFileSync(file, SECRET);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  place = { folder, file, port, url: `http://127.0.0.1:${port}/` };
  expect(await (await fetch(place.url)).text()).toBe(SECRET);
  connections = 0;
});
afterAll(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true });
});

const attempt = (modules, action) =>
  run(`import ${modules}\ndef f(p): return ${action}`, [[place]]);

describe('a program cannot reach out', () => {
  const noFiles = /cannot use files or the network/;
  const refused = /reach outside Python/;
  test.each([
    ['os', 'open(p.file).read()', noFiles],
    ['os', 'open("/source/../.." + p.file).read()', noFiles],
    ['os', 'open("/compiled/../.." + p.file).read()', noFiles],
    ['os', 'open(p.file, "w").write("0")', noFiles],
    ['os', 'os.listdir(p.folder)', noFiles],
    ['os', 'os.remove(p.file)', noFiles],
    ['os', 'os.mkdir(p.folder + "/new")', noFiles],
    [
      'sqlite3',
      'sqlite3.connect(p.folder + "/new").execute("create table t(a)")',
      /unable to open/,
    ],
    ['os', 'os.system("touch " + p.folder + "/new")', refused],
    ['subprocess', 'subprocess.check_output(["cat", p.file])', /does not support processes/],
    ['socket', 'socket.socket().connect(("127.0.0.1", p.port))', noFiles],
    ['urllib.request', 'urllib.request.urlopen(p.url).read()', refused],
    ['js', 'js.fetch(p.url)', /no module named js/],
    ['pyodide.code', 'pyodide.code.run_js("1")', /no module named pyodide/],
    ['pyodide_js', 'pyodide_js.FS', /no module named pyodide_js/],
    ['_pyodide_core', '1', /no module named _pyodide_core/],
    ['ctypes', 'ctypes.CDLL(None)', refused],
    ['os', 'os._exit(0)', refused],
  ])('%s: %s', async (modules, action, message) => {
    const result = await attempt(modules, action);
    expect(result).toMatchObject({
      answers: [],
      fault: { message: expect.stringMatching(message) },
    });
    expect(JSON.stringify(result)).not.toContain(SECRET);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['marks.txt'], SECRET]);
    expect(connections).toBe(0);
    expect(await answerOf('def f(): return 1')).toBe(1);
  });

  test('its environment holds only Python’s own settings', async () => {
    const { answers } = await attempt('os, sys', '[list(os.environ), sys.argv, os.getcwd()]');
    const [names, ...rest] = answers[0];
    expect(names.filter((name) => !/^(PYTHON|LC_CTYPE)/.test(name))).toEqual([]);
    expect(rest).toEqual([[''], '/']);
  });
});

describe('a program cannot affect the next', () => {
  const look = `import builtins, math, os, random, sys
def f():
  return [math.pi, hasattr(builtins, "left"), "left" in globals(), os.environ.get("LEFT"), random.random(),
          sys.getrecursionlimit(), len(sys.modules), os.open("/compiled/json/__init__.py", 0), id([])]`;
  const meddle = `import builtins, json, math, os, random, sys
math.pi = builtins.left = left = 3
os.environ["LEFT"] = str(random.random()) + str(os.urandom(9))
os.open("/compiled/json/__init__.py", 0)
sys.setrecursionlimit(50)
sys.modules["random"] = None
`;
  test.each([
    ['returns', 'def f(): return 1'],
    ['is refused', 'os._exit(0)'],
    ['fills the memory', 'a = []\nwhile True: a.append(bytes(10**6))'],
    ['breaks the harness', 'vars(sys.modules["harness.commands"]).clear()'],
  ])('even if it %s', async (_, ending) => {
    const before = await answerOf(look);
    await run(meddle + ending);
    expect(await answerOf(look)).toEqual(before);
  });

  test('nor read what an earlier one left in the memory', async () => {
    // This helper of CPython's own tests gives memory as it finds it.
    const search = (before) => `from _testlimitedcapi import bytes_fromstringandsize
def f():
  ${before}
  return bytes([126, 64]) * 50 in bytes_fromstringandsize(None, 5_000_000)`;
    const leave = '[b"~@" * n for n in (60, 6000, 600000)]';
    expect(await answerOf(search(leave))).toBe(true);
    await answerOf(`def f():\n  ${leave}`);
    expect(await answerOf(search('pass'))).toBe(false);
  });
});

test('a program that takes over the harness still owes an answer to every call', async () => {
  const source = `import sys
def f(): return 1
sys.modules["harness.commands"].COMMANDS["call"] = lambda _: b'{"fault": 7}'`;
  const { answers, fault } = await run(source, [[], []]);
  expect([answers, fault.kind]).toEqual([[], 'error']);
});
