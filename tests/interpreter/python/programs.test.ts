import { describe, expect, test } from 'vitest';
import { answerOf, run } from './support.ts';

describe('programs that work', () => {
  test.each(['fewest_cuts', 'fewestCuts'])('a function named %s', async (name) => {
    const source = `def ${name}(a, b):\n  print(a, [b], "é😀")\n  return a + b`;
    expect(await run(source, [[2, 3]], { functionName: 'fewestCuts' })).toEqual({
      answers: [5],
      logs: ['2 [3] é😀'],
    });
  });

  test('a main block is left for the learner’s own computer', async () => {
    expect(await answerOf('def f(): return 1\nif __name__ == "__main__":\n  input()')).toBe(1);
  });

  test.each([
    ['collections', 'collections.Counter("abb").most_common(1)', [['b', 2]]],
    ['heapq', 'heapq.nsmallest(2, [3, 1, 2])', [1, 2]],
    ['bisect', 'bisect.bisect([1, 3], 2)', 1],
    ['itertools', 'itertools.pairwise([1, 2])', [[1, 2]]],
    ['functools, operator', 'functools.reduce(operator.mul, [2, 3])', 6],
    ['math', 'math.comb(5, 2)', 10],
    ['random', 'random.Random(1).randrange(100)', 17],
    ['statistics', 'statistics.median([1, 2, 9])', 2],
    ['typing', 'str(typing.List[int])', 'typing.List[int]'],
    ['json', 'json.loads(json.dumps({"a": [1]}))', { a: [1] }],
    ['re', 're.findall(r"\\d+", "a12b3")', ['12', '3']],
    ['fractions', 'fractions.Fraction(1, 4) * 2', 0.5],
    ['decimal', 'str(decimal.Decimal("0.1") * 3)', '0.3'],
    ['string', 'string.ascii_lowercase[:2]', 'ab'],
    ['enum', 'enum.Enum("Door", "OPEN SHUT").SHUT', 2],
    ['csv', 'csv.reader([\'a,"b,c"\'])', [['a', 'b,c']]],
    [
      'datetime',
      'str(datetime.datetime.strptime("1 Mar 2024", "%d %b %Y").timestamp())',
      '1709251200.0',
    ],
    ['graphlib', 'graphlib.TopologicalSorter({1: [2]}).static_order()', [2, 1]],
    ['doctest', 'doctest.testmod().failed', 0],
    ['queue', 'queue.PriorityQueue().empty()', true],
    ['pprint, textwrap', 'textwrap.indent(pprint.pformat([1]), " ")', ' [1]'],
    ['hashlib', 'hashlib.sha256("é".encode("cp1252")).hexdigest()[:4]', 'de2e'],
  ])('import %s', async (modules, expression, expected) => {
    expect(await answerOf(`import ${modules}\ndef f(): return ${expression}`)).toEqual(expected);
  });

  test('chance, the clock, the order of a set and addresses repeat from run to run', async () => {
    const source = `import datetime, random, time
def f():
  time.sleep(100)
  words = list(set("the quick brown fox jumps".split()))
  return [random.random(), random.random(), time.time(), str(datetime.datetime.now()), words, id([])]`;
    const first = await answerOf(source);
    expect(first[0]).not.toBe(first[1]);
    expect(first.slice(2, 4)).toEqual([0, '1970-01-01 00:00:00']);
    expect(await answerOf(source)).toEqual(first);
  });

  test('recursion 2,900 deep, 1,400 with a cache, or 250 through a built-in', async () => {
    const body = 'def f(n): return n and 1 + f(n - 1)';
    expect(await answerOf(body, 2900)).toBe(2900);
    expect(await answerOf(`import functools\n@functools.cache\n${body}`, 1400)).toBe(1400);
    expect(await answerOf('def f(n): return n and 1 + sum(f(m) for m in [n - 1])', 250)).toBe(250);
  });

  test('a long chain of elif', async () => {
    const cases = Array.from({ length: 150 }, (_, n) => `  elif x == ${n}: return ${-n}\n`);
    expect(await answerOf(`def f(x):\n  if x < 0: pass\n${cases.join('')}`, 149)).toBe(-149);
  });

  test('printing shows, up to a limit', async () => {
    const { logs } = await run('def f():\n  for i in range(10000): print(i, "é" * i * 10)');
    expect([logs.length, logs[1], logs[99].length]).toEqual([101, '1 éééééééééé', 500]);
    expect((await run('def f(): print(1, end=""); print(2, end="")')).logs).toEqual(['12']);
  });
});

describe('arguments', () => {
  const room = { exits: ['a'], keys: ['iron'] };
  test.each([
    ['[r.exits, r["exits"], r.keys, r.get("keys")]', [['a'], ['a'], ['iron'], ['iron']]],
    ['[r.keys(), len(r.items()), r.keys + ["x"]]', [['exits', 'keys'], 2, ['iron', 'x']]],
    ['[dict(r), {**r}, r | {}, json.loads(json.dumps(r))]', [room, room, room, room]],
    ['[r.copy().keys, copy.copy(r).keys, copy.deepcopy(r).keys]', [['iron'], ['iron'], ['iron']]],
    ['[copy.copy(r).keys is r.keys, copy.deepcopy(r).keys is r.keys]', [true, false]],
    ['[isinstance(r, dict), isinstance(r.keys, list), r == dict(r)]', [true, true, true]],
    ['str(r)', "{'exits': ['a'], 'keys': ['iron']}"],
    ['[setattr(r, "seen", 1), r["seen"], r.update(n=2), r.n]', [null, 1, null, 2]],
  ])('a room: %s', async (expression, expected) => {
    const source = `import copy, json\ndef f(r): return ${expression}`;
    expect(await answerOf(source, room)).toEqual(expected);
  });

  test('rooms may be named after the methods of a dict', async () => {
    const rooms = { items: room, keys: room, get: room, values: room, copy: room };
    const source = `import copy
def f(rooms):
  twin = copy.deepcopy(rooms)
  return [[name for name, _ in twin.items()], rooms.keys(), rooms.get("items").keys,
          rooms["get"], dict(rooms), rooms.copy(), len(rooms.values())]`;
    const names = Object.keys(rooms);
    expect(await answerOf(source, rooms)).toEqual([names, names, ['iron'], room, rooms, rooms, 5]);
  });
});

describe('answers', () => {
  const prelude = `from collections import deque, namedtuple
from dataclasses import dataclass
@dataclass(slots=True)
class Cut:
  at: int
class Plain:
  def __init__(self): self.at = (1,)
`;
  test.each([
    [
      '[(1, 2), {9, 1, 100}, deque([3]), (n for n in [4]), range(1)]',
      [[1, 2], [1, 9, 100], [3], [4], [0]],
    ],
    [
      '[3.0, 1e999, -1e999, float("nan"), True, None]',
      [3, 'Infinity', '-Infinity', 'NaN', true, null],
    ],
    ['[Cut(1), Plain(), {1: 2, (3, 4): 5}]', [{ at: 1 }, { at: [1] }, { 1: 2, '(3, 4)': 5 }]],
    ['namedtuple("Walk", "outcome path")("won", (1,))', { outcome: 'won', path: [1] }],
    ['namedtuple("Swap", "i j")(0, 1)', [0, 1]],
  ])('%s', async (expression, expected) => {
    expect(await answerOf(`${prelude}def f(): return ${expression}`)).toEqual(expected);
  });

  test('a function that yields', async () => {
    expect(await answerOf('def f():\n  yield 1\n  yield 2')).toEqual([1, 2]);
  });
});

describe('programs that fail get a message with their line, and the next one runs', () => {
  test.each([
    ['syntax', 2, 'def f():\n  a = max(1, 2\n  return a', /no closing bracket/],
    ['syntax', 2, 'def f():\n  return [1, 2)', /bracket is missing/],
    ['syntax', 2, 'def f():\n  return 1)', /no opening bracket/],
    ['syntax', 1, 'def f()\n  return 1', /Put a colon/],
    ['syntax', 2, 'def f():\n  return "a', /no closing quote/],
    ['syntax', 2, 'def f():\nreturn 1', /4 more spaces/],
    ['syntax', 3, 'def f():\n  a = 1\n    return a', /too many spaces/],
    ['syntax', 3, 'def f():\n    a = 1\n  return a', /as many spaces/],
    ['syntax', 3, 'def f():\n        a = 1\n\treturn a', /Use only spaces/],
    [
      'error',
      4,
      'import heapq\ndef f(): return g()\ndef g():\n  heapq.nsmallest(2, [1, "a", 2])',
      /TypeError/,
    ],
    ['error', 2, 'def f():\n  return [][0]', /^Line 2: IndexError: list index out of range$/],
    ['error', 2, 'def f():\n  return input("n?")', /nobody types/],
    ['error', 1, 'import numpy as np', /no module named numpy here/],
    ['error', 3, 'def g(): pass\ndef f():\n  return g()[0]', /without return/],
    ['error', 3, 'def f():\n  total = 1\n  return totl', /Did you mean total\?/],
    ['error', 1, 'def f(): return true', /write True/],
    ['error', 1, 'def f(): return deque()', /from collections import deque/],
    ['error', 1, 'def f(): return [].length', /write len/],
    ['error', 1, 'def f(): exit()', /Use return instead/],
    ['error', 1, 'def f(): open("segments.txt")', /cannot use files/],
    ['error', undefined, 'def f(a): pass', /give your function 0 values/],
    ['error', undefined, 'def f(): return [].sort', /forget the \(\)/],
    ['error', undefined, 'def f():\n  a = []\n  a.append(a)\n  return a', /contains itself/],
    ['error', undefined, 'def f():\n  while True: yield 1', /far too long/],
    ['error', undefined, 'def f(): return "x" * 300000', /far too long/],
    ['missing', undefined, 'def g(): pass', /no function named f/],
    ['steps', 3, 'while True:\n  try:\n    sum(range(10**12))\n  except: pass', /too many steps/],
    ['steps', 2, 'import re\nre.match("(a+)+$", "a" * 99 + "b")', /too many steps/],
    ['recursion', 1, 'def f(): return f() + 1', /too deep/],
    [
      'recursion',
      2,
      'import sys; sys.setrecursionlimit(10**6)\ndef f(*_): return list(map(f, [1]))',
      /too deep/,
    ],
    ['memory', 3, 'def f():\n  a = []\n  while True: a.append([0] * 100000)', /128 MB/],
    ['memory', undefined, 'a = None\nwhile True: a = (a, bytearray(200))', /128 MB/],
    ['memory', 1, 'def f(): return len("x" * 500_000_000)', /128 MB/],
  ])('%s at line %s: %j', async (kind, line, source, message) => {
    const { fault } = await run(source);
    expect(fault).toEqual({ kind, line, message: expect.stringMatching(message) });
    expect(fault.message.startsWith(`Line ${line}: `)).toBe(line !== undefined);
    expect(await answerOf('def f(): return 1')).toBe(1);
  });

  test('the answers and printing from before a fault are kept', async () => {
    expect(await run('def f(n):\n  print(n)\n  return 1 // n', [[1], [0], [2]])).toMatchObject({
      answers: [1],
      logs: ['1', '0'],
      faultInCall: true,
    });
  });

  test('curly quotes and long dashes are named and fixed, but not in text or comments', async () => {
    const { fault } = await run(
      '# a – b\ndef f():\n\u00a0 return [“it’s – so”, "“a”", ‘b’, 3 – 1]',
    );
    expect(fault).toMatchObject({ kind: 'syntax', line: 3 });
    expect(fault.fixedSource).toContain('# a – b');
    expect(await answerOf(fault.fixedSource)).toEqual(['it’s – so', '“a”', 'b', 2]);
    expect((await run('def f(): return 3 – 1')).fault.message).toMatch(/long dash/);
  });
});
