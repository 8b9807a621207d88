import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { writeDot } from '../../../src/lib/dungeons/read/write-dot.ts';
import { writeJson } from '../../../src/lib/dungeons/read/write-json.ts';
import { InputError, parseDungeon, solveDungeon } from '../../../src/lib/index.ts';
import { anyDungeon, dungeonOf, room } from './support.ts';

const sample = (name) => readFileSync(`tests/samples/dungeons/${name}`, 'utf8');
const exitsOf = (text) =>
  parseDungeon(text).rooms.flatMap(({ name, exits }) => exits.map(({ to }) => `${name}>${to}`));

describe('JSON and JavaScript', () => {
  const rooms = '{ hall: { exits: ["vault"], keys: "gold" }, vault: { locked: ["gold"] } }';
  const expected = {
    ...dungeonOf(
      room('hall', ['vault'], { keys: ['gold'] }),
      room('vault', [], { locked: ['gold'] }),
    ),
    warnings: [],
  };

  it.each([
    rooms,
    `\uFEFF\r\n  ${rooms}\r\n`,
    `{ "start": "hall", "title": "x", "rooms": ${rooms}, }`,
    `{ rooms: ${rooms} }`,
    `// My game\nvar rooms = ${rooms};\nfunction go() { throw 1; }`,
    `const colours = { a: 1 };\nexport const world = ${rooms}`,
    `module.exports = /* all */ ${rooms}`,
    `export default ${rooms}`,
    `(${rooms})`,
    ['```js', rooms, '```'].join('\n'),
    rooms.replace('keys:', 'enter() { alert(1) }, at: "dusk", goal: "win", keys:'),
    rooms.replace(/"(\w+)"/g, '“$1”'),
    '[{ name: "hall", exits: ["vault"], keys: [`gold`] }, { name: "vault", locked: "gold" }]',
  ])('reads %j', (text) => expect(parseDungeon(text)).toEqual(expected));

  it('starts in the room written first, even if rooms are numbered', () => {
    expect(parseDungeon('{ "9": { exits: [1] }, "1": {} }').start).toBe('9');
  });

  it.each([
    '__proto__',
    'constructor',
    '<b>hall</b>',
    '図書館',
    'rooms',
    'start',
    'exits',
    'a "b" \\',
  ])('treats a room called %s like any other', (name) => {
    const key = JSON.stringify(name);
    const alone = `{ ${key}: { "exits": ["b"], "keys": [${key}] }, "b": { "locked": ${key} } }`;
    for (const text of [alone, `{ "rooms": ${alone} }`, writeJson(parseDungeon(alone))]) {
      expect(solveDungeon(parseDungeon(text))).toMatchObject({ route: [name], keys: [name] });
    }
    const graph = dungeonOf(room(name, ['b']), room('b', [], { goal: true }));
    expect(solveDungeon(parseDungeon(writeDot(graph))).route).toEqual([name, 'b']);
  });

  it('warns of a file that is probably something else', () => {
    expect(parseDungeon('{ nodes: { e: 1 }, edges: {} }').warnings[0]).toContain(
      'No room has any exits',
    );
  });

  it('warns of slips, and suggests the nearest name', () => {
    const text =
      '{ hall: { exits: ["kitchn"], keys: "iron key" }, kitchen: { locked: "Iron Key" } }';
    expect(parseDungeon(text).warnings).toEqual([
      'An exit of “hall” leads to “kitchn”, which is not a room. Did you mean “kitchen”?',
      '“kitchen” is locked with “Iron Key”, which is in no room. Did you mean “iron key”?',
    ]);
  });

  it.each([
    ['', 'no rooms'],
    ['{}', 'no rooms'],
    ['{ "start": "a", "rooms": {} }', 'no rooms'],
    ['{ a: {},\n b: {},\n a: {} }', 'Line 3: The room “a” is defined twice'],
    ['{ "__proto__": {}, "__proto__": {} }', 'defined twice'],
    ['{ a: {}\n b: {} }', 'Line 2'],
    ['{ a: {', 'ends too soon'],
    ['{ a: { locked: true } }', 'must name keys'],
    ['{ a: { exits: makeExits() } }', 'must name a room'],
    ['{ ...others }', 'never run'],
    ['{ "solvableFormat": 2, "start": "a", "rooms": { "a": {} } }', 'newer'],
    ['['.repeat(100_000), 'nested too deeply'],
  ])('explains mistake %#', (text, message) => {
    expect(() => parseDungeon(text)).toThrow(InputError);
    expect(() => parseDungeon(text)).toThrow(message);
  });
});

describe('Graphviz', () => {
  it('reads the tags', () => {
    const { start, rooms } = parseDungeon(`digraph {
      1 [label="e,k k,\nS1,S,ei"]  2 [label=s]  3 [label="b\\nt"]
      2 -> 1 [label="k,I"]; 2 -> 3 [label="s"]; 1 -> 1 [label="S"]
    }`);
    expect(start).toBe('2');
    expect(rooms).toEqual([
      room('1', ['1'], { keys: ['S1'], smallKeys: 2 }),
      room('2', [
        { to: '1', needs: ['I'], spends: true },
        { to: '3', blocked: true },
      ]),
      room('3', [], { goal: true }),
    ]);
  });

  it.each([
    ['# a\n/* b */ strict DiGraph G { rankdir=LR; a:n -> b -> c // d\n }', ['a>b', 'b>c']],
    ['graph { a -- b }', ['a>b', 'b>a']],
    ['digraph { a -> { b; c } }', ['a>b', 'a>c']],
    ['digraph { subgraph x { a -> b } -> "c" + "d" }', ['a>b', 'a>cd', 'b>cd']],
    ['digraph{図書館->-1.5[color=red][label=<<b>x</b>>]}', ['図書館>-1.5']],
  ])('reads %j', (text, exits) => expect(exitsOf(text)).toEqual(exits));

  it('keeps a default label inside its subgraph', () => {
    const { rooms } = parseDungeon('digraph { { node [label=t]; edge [label=k]; a -> b } b -> c }');
    expect(rooms.map((each) => [each.goal, each.exits[0]?.spends])).toEqual([
      [true, true],
      [true, undefined],
      [undefined, undefined],
    ]);
  });

  const many = (prefix, length) => Array.from({ length }, (_, index) => prefix + index).join(' ');
  it.each([
    ['digraph {}', 'no rooms'],
    ['digraph {\n a ->\n }', 'Line 3'],
    ['digraph {\n a [label="s] }', 'Line 2: This quotation is never closed'],
    ['digraph { a -- b }', '“->” in a digraph'],
    ['digraph { a [label=s]\n a [label=t] }', 'Line 2: The room “a” is defined twice'],
    [`digraph ${'{'.repeat(100_000)}`, 'nested 100 deep'],
    [`digraph { ${many('a', 10_001)} }`, '10,000 rooms'],
    [`digraph { a [label="${many('S', 101)}"] }`, '100 items'],
    [`digraph { {${many('a', 2000)}} -> {${many('b', 2000)}} }`, '1,000,000 edges'],
  ])('explains mistake %#', (text, message) => {
    expect(() => parseDungeon(text)).toThrow(InputError);
    expect(() => parseDungeon(text)).toThrow(message);
  });
});

describe('saved files', () => {
  it('come back as they went', async () => {
    expect(parseDungeon(writeJson(house))).toEqual({ ...house, warnings: [] });
    await fc.assert(
      fc.property(anyDungeon, (dungeon) => {
        expect(solveDungeon(parseDungeon(writeJson(dungeon)))).toEqual(solveDungeon(dungeon));
        const open = { ...dungeon, rooms: dungeon.rooms.map((each) => ({ ...each, locked: [] })) };
        expect(solveDungeon(parseDungeon(writeDot(open)))).toEqual(solveDungeon(open));
      }),
    );
  });

  it('say what Graphviz cannot hold', () => {
    expect(() => writeDot(house)).toThrow('no locked rooms, such as “workshop”');
  });

  it.each(['toll-house-1.json', 'toll-house.dot'])('open from %s', (name) => {
    const dungeon = parseDungeon(sample(name));
    expect(solveDungeon(dungeon)).toEqual(solveDungeon(tollHouse));
    expect(dungeon.rooms.map(({ at }) => at)).toEqual(tollHouse.rooms.map(({ at }) => at));
  });
});

it('gives damaged text a result or an InputError', async () => {
  const texts = fc.constantFrom(
    writeJson(house),
    sample('toll-house-1.json'),
    sample('toll-house.dot'),
  );
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'{}[]",:=<\\/*`', 'null', '->'),
  );
  const edits = fc.array(fc.tuple(fc.nat(1500), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(texts, edits, (text, edits) => {
      for (const [at, cut, insert] of edits) {
        const place = at % text.length;
        text = text.slice(0, place) + insert + text.slice(place + cut);
      }
      try {
        expect(solveDungeon(parseDungeon(text)).verdict).toMatch(/solvable/);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});

describe('stray spaces', () => {
  it('in a start, an exit or a lock give the same dungeon as clean names', () => {
    const text = (start, to, lock) =>
      JSON.stringify({
        start,
        rooms: { hall: { exits: [to], keys: 'gold key' }, 'tea room': { locked: lock } },
      });
    expect(parseDungeon(text(' hall ', 'tea\u00a0room', 'gold  key '))).toEqual(
      parseDungeon(text('hall', 'tea room', 'gold key')),
    );
  });

  it('are not guessed at when two rooms would fit', () => {
    const { rooms, warnings } = parseDungeon('{ "a": { "exits": [" b "] }, "b ": {}, " b": {} }');
    expect([rooms[0].exits[0].to, warnings.length]).toEqual([' b ', 1]);
  });
});
