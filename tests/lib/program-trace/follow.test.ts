import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter } from '../../../src/interpreter/in-node.ts';
import { cuttingWorld } from '../../../src/lib/cutting/follow/world.ts';
import { fromPairs } from '../../../src/lib/cutting/segment.ts';
import { plainRooms } from '../../../src/lib/dungeons/exercises/shared/plain-rooms.ts';
import { heldKeys } from '../../../src/lib/dungeons/follow/scene.ts';
import { dungeonWorld } from '../../../src/lib/dungeons/follow/world.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { exampleInputs } from '../../../src/lib/exercise/example-inputs.ts';
import { tableOf } from '../../../src/lib/layering/deck.ts';
import { pieceMeant, piecesOf } from '../../../src/lib/layering/follow/scene.ts';
import { layeringWorld } from '../../../src/lib/layering/follow/world.ts';
import { readSource } from '../../../src/lib/program-trace/follow/read-source.ts';
import { boardIn } from '../../../src/lib/tiles/follow/scene.ts';
import { swapsWorld } from '../../../src/lib/tiles/follow/world.ts';
import { answersIn, follow, guessesIn, WORLDS } from '../../support/followed.ts';

afterAll(endNodeInterpreter);

// Its ends are small enough to pass for indices.
const level = fromPairs([2, 3], [0, 1], [1, 2]);
const cut = (source) => follow(source, 'f', [level], cuttingWorld(level));
const js = (body) => `function f(x) {\n${body.replaceAll('; ', ';\n')}\n}`;
const py = (body) => `def f(x):\n${body.replace(/^/gm, '    ')}`;
const described = ({ run, scenes }, choices) => scenes(choices).map((scene) => run.describe(scene));
const lastDescribed = (followed, choices) => described(followed, choices).at(-1);

describe('a segment is known', () => {
  test.each([
    ['by identity', js('const a = x[1]; return 0')],
    ['as a copy', js('const a = { ...x[1] }; return 0')],
    ['as a copied dict', py('a = dict(x[1])\nreturn 0')],
    ['as (start, end)', py('a = (x[1].start, x[1].end)\nreturn 0')],
    ['as (end, start)', py('a = (x[1].end, x[1].start)\nreturn 0')],
    ['as (end, start, index)', py('a = (x[1].end, x[1].start, 1)\nreturn 0')],
    ['beside its index', js('const a = [7, x[1]]; return 0')],
    ['in a record', js('const a = { size: 2, of: x[1] }; return 0')],
  ])('%s', async (_, source) => {
    expect(lastDescribed(await cut(source))).toBe('a: 0–1.');
  });

  test.each([
    js('const a = new Set([x[2], x[0]]); return 0'),
    js('const a = new Map([[5, x[2]], [6, x[0]]]); return 0'),
    py('from collections import deque\na = deque([x[2], x[0]])\nreturn 0'),
    py('a = {5: x[2], 6: x[0]}\nreturn 0'),
    py('a = [(1, 2), (2, 3)]\nreturn 0'),
  ])('in order, in %s', async (source) => {
    const { readings } = (await cut(source)).scenes().at(-1);
    expect(readings.find(({ name }) => name === 'a').marks).toEqual([
      { sort: 'segment', id: 2, note: '0' },
      { sort: 'segment', id: 0, note: '1' },
    ]);
  });
});

describe('a number', () => {
  const SORTED = py(`y = sorted(x, key=lambda s: s.end)
done = [False] * len(y)
cut = 0
total = 0
while cut < len(x):
    index = y[cut].end
    size = y[cut].end - y[cut].start
    done[cut] = True
    total += 1
    cut += 1
return 0`);

  test('is guessed from its use, even against its name', async () => {
    expect(guessesIn((await cut(SORTED)).scenes())).toEqual({
      y: 'segments',
      s: 'segment',
      done: 'by index in y',
      cut: 'index in y',
      index: 'position',
    });
  });

  test('marks the sorted copy, and can be told to mean something else', async () => {
    const followed = await cut(SORTED);
    const at = described(followed).findIndex((text) => text.includes('done: 0–1.'));
    expect(described(followed)[at]).toContain('cut: 0–1.');
    expect(described(followed, { 'f cut': 'index in x' })[at]).toContain('cut: 2–3.');
    expect(described(followed, { 'f cut': 'position' })[at]).toContain('cut: position 0.');
    expect(described(followed, { 'f cut': 'not drawn' })[at]).not.toContain('cut:');
  });

  test('can mean one list in one loop, and another in the next', async () => {
    const followed = await cut(
      py('y = x[::-1]\nfor i in range(3):\n    x[i]\nfor i in range(3):\n    y[i]\nreturn 0'),
    );
    const named = described(followed).flatMap((text) => /i: (\S+)\./.exec(text)?.[1] ?? []);
    expect(named.filter((name, at) => name !== named[at - 1])).toEqual([
      '2–3',
      '0–1',
      '1–2',
      '0–1',
      '2–3',
    ]);
  });

  test('in a list of indices marks its segment', async () => {
    const source = py(
      'order = sorted(range(len(x)), key=lambda i: x[i].end)\nfor k in order:\n    x[k]\nreturn 0',
    );
    expect(lastDescribed(await cut(source))).toBe('order: 0–1, 1–2, 2–3. k: 2–3.');
  });

  test('in a list of heights is noted beside its pattern', async () => {
    const source = `def f(a, t):\n    h = [None] * len(t)\n    for p in a:\n        h[p] = len(t[p]) * 0 + 4\n    return 0`;
    const world = layeringWorld({ sequences: [[3, 1]], patterns: 7 });
    expect(lastDescribed(await follow(source, 'f', [[3, 1], tableOf(7)], world))).toBe(
      'h: pattern 1 (4), pattern 3 (4). p: pattern 1.',
    );
  });
});

describe('the answer is drawn as it grows', () => {
  const decoy = 'const others = []; ';
  const loop = (add) => `for (const s of x) {\nothers.push(s.start); ${add}\n}\n`;
  test.each([
    ['converted', js(`${decoy}const a = new Set(); ${loop('a.add(s.end)')}return [...a]`)],
    ['rebuilt', js(`${decoy}let a = []; ${loop('a = [...a, s.end]')}return a`)],
    ['nested', js(`${decoy}const a = { n: 3, cuts: [] }; ${loop('a.cuts.push(s.end)')}return a`)],
    [
      'made in a helper',
      js(
        `function g() {\n${decoy}const a = []; ${loop('a.push(s.end)')}return a\n}\nconst b = g(); return b.slice()`,
      ),
    ],
    [
      'cut short by an error',
      js(`${decoy}const a = []; ${loop('a.push(s.end)')}x.no.such; return a`),
    ],
    [
      'never returned',
      js(`${decoy}const a = []; ${loop('a.push(s.end)')}while (true) {\nx.n = 1\n}\nreturn a`),
    ],
    ['added to', py('a = []\nfor s in x:\n    a = a + [s.end]\nreturn a')],
    ['sorted at the end', py('a = []\nfor s in x:\n    a.append(s.end)\nreturn sorted(a)')],
    ['yielded', py('for s in x:\n    yield s.end')],
    [
      'kept in an object',
      py(
        'class A:\n    pass\na = A()\na.cuts = []\nfor s in x:\n    a.cuts.append(s.end)\nreturn tuple(a.cuts)',
      ),
    ],
  ])('when it is %s', async (_, source) => {
    const { run, reader } = await cut(source);
    const scenes = Array.from({ length: Math.min(60, reader.length) }, (_, at) =>
      run.sceneAt(reader.at(at)),
    );
    expect(answersIn(scenes).slice(0, 4)).toEqual([[], [3], [3, 1], [3, 1, 2]]);
  });
});

test('a caller’s variables stay on show in a callback', async () => {
  const { scenes } = await cut(
    js('const first = x[0]; [...x].sort((a, b) => {\nreturn a.end - b.end\n})'),
  );
  const { readings } = scenes().find(({ readings }) => readings.some(({ name }) => name === 'a'));
  expect(readings.map(({ name, isWaiting }) => [name, isWaiting])).toEqual([
    ['first', true],
    ['a', false],
    ['b', false],
  ]);
});

describe('in a dungeon', () => {
  const room = (name, to, keys = [], locked = []) => ({ name, exits: [{ to }], keys, locked });
  const plan = {
    start: 'hall',
    rooms: [room('hall', 'vault', ['gold']), room('vault', 'hall', [], ['ruby'])],
  };
  const run = (source) => follow(source, 'f', [plainRooms(plan)], dungeonWorld(plan));

  test.each([
    js('const a = "vault"; return 0'),
    js('const a = x.vault; return 0'),
    js('const a = { ...x.vault }; return 0'),
    js('const a = { moves: 3, at: "vault" }; return 0'),
    py('a = (3, "vault")\nreturn 0'),
  ])('a room is known in %s', async (source) => {
    expect(lastDescribed(await run(source))).toBe('a: vault.');
  });

  test.each([
    js('const lock = x.vault.locked; const bag = new Set(); bag.add("gold"); return 0'),
    js('const parked = {}; const bag = {}; parked.ruby = ["vault"]; bag.gold = true; return 0'),
    py('state = ("hall", frozenset())\nstate = ("hall", frozenset(["gold"]))\nreturn 0'),
  ])('only the keys that are held are lit in %s', async (source) => {
    expect([...heldKeys((await run(source)).scenes().at(-1))]).toEqual(['gold']);
  });
});

test('the board is shown as it stands, even in the middle of a swap', async () => {
  const shows = [1, 2, 0];
  const source = js(
    'const where = [2, 0, 1]; const b = [...x]; where[0] = 0; b[0] = b[2]; b[2] = 1; return []',
  );
  const { scenes, reader } = await follow(source, 'f', [shows], swapsWorld(shows));
  const boards = scenes().map((scene, step) => boardIn(shows, scene, reader.at(step)).join(''));
  expect([...new Set(boards)]).toEqual(['120', '020', '021']);
});

test('a pattern that comes twice is labelled where its turn is', () => {
  const sequence = [1, 2, 1];
  const pieces = piecesOf(
    sequence,
    [
      { level: 0, pattern: 1 },
      { level: 1, pattern: 2 },
    ],
    7,
  );
  expect(pieceMeant(1, { numbers: [1, 2, 1] }, sequence, pieces)).toEqual({ pattern: 1, place: 2 });
  expect(pieceMeant(1, { numbers: [2, 1] }, sequence, pieces)).toMatchObject({
    place: 0,
    level: 0,
  });
});

describe('nothing throws', () => {
  const ODD = `[], [[]], [[[1]]], [null, 1], [NaN, Infinity, -1, 1e99, 0.5], [[1e9, -3], [0.5, 0.5]], ['', 'constructor'], {},
    new Map([[x, x]]), new Set([[]]), loop, Array(3000).fill(1), f, 10n, Symbol('s'), undefined, 'text', -0, 1e300,
    { x: -5, y: NaN, width: -1, height: 1e99 }, [{ x: 0, y: 0, width: -4, height: 0 }], { start: 'a', end: [] }, { exits: 3, name: {} }`;

  test.each(Object.keys(WORLDS))('on values of any shape, in %s', async (id) => {
    const exercise = catalogue.get(id);
    const [input] = exampleInputs(exercise, 1);
    for (const returned of ['all', 'all[4]', 'all[5]']) {
      const source = js(
        `const loop = []; loop.push(loop); const all = []; let a; for (a of [${ODD}]) {\nall.push(a)\n}\nreturn ${returned}`,
      );
      const { run, scenes, reader } = await follow(
        source,
        'f',
        exercise.args(input),
        WORLDS[id](input),
      );
      expect(reader.length).toBeGreaterThan(40);
      for (const scene of scenes()) {
        for (const { id, meanings } of scene.readings) {
          for (const { label } of meanings)
            run.describe(run.sceneAt(reader.at(reader.length - 1), { [id]: label }));
        }
        expect(run.describe(scene)).not.toContain('[object');
      }
      await exercise.wentWrong(input, reader, source);
    }
  });

  test('on any source', async () => {
    const word = fc.constantFrom(
      ...'a b 0 for in of def function lambda => = , ; : . ... ( ) [ ] { } " \n let return len zip .map .items'.split(
        ' ',
      ),
    );
    await fc.assert(
      fc.property(
        fc.array(word, { maxLength: 60, size: 'max' }),
        fc.constantFrom('python', 'javascript'),
        (words, language) => {
          expect([...readSource(words.join(' '), language, new Set()).around('a:0')][0]).toBe(
            'a:0',
          );
        },
      ),
      { numRuns: 1000 },
    );
    for (const piece of ['(', '[a, ', 'a = ', 'a => ', 'for a in b ', '{ a: ', 'a[b](']) {
      expect(readSource(piece.repeat(2000), 'javascript', new Set()).returned.size).toBe(0);
    }
  });
});
