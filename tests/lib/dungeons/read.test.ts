import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { joinKeys, splitKeys } from '../../../src/lib/dungeons/read/key-list.ts';
import { openPlan } from '../../../src/lib/dungeons/read/open-plan.ts';
import { checkDotFit, writeDot } from '../../../src/lib/dungeons/read/write-dot.ts';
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
    `const world = Object.freeze(${rooms});`,
    `Object.freeze(${rooms.replace('{ locked: ["gold"] }', 'Object.freeze({ locked: Object.freeze(["gold"]) })')})`,
    `interface Room { exits: string[]; keys?: string }\nconst rooms: Record<string, Room> = ${rooms};`,
    `type World = { hall: { exits: string[] } };\nconst world: { [name: string]: { exits: string[] } } = ${rooms};`,
    `export const world = ${rooms} as const satisfies Record<string, Room>;`,
    rooms.replace('["vault"]', '["vault"] as const, seen: new Map<string, number>(), size: 10n'),
    `let rooms = {};\nfunction load(): void { rooms = ${rooms}; }`,
    `function makeRooms() { return ${rooms}; }`,
    `const makeRooms = () => (${rooms});`,
    `@game() class Game { hp: number = 3; private readonly rooms: Rooms = ${rooms}; }`,
    `const input = { jump: { keys: ['w'] } };\nconst level = ${rooms};`,
    'const say = (s) => `${s.replace(/["\'{]/g, `\\``)} }`, half = (1) / 2;\n' +
      `var rooms = ${rooms};`,
    `const Door = () => <div><Lock open={true} /></div>;\nconst rooms = ${rooms};`,
    'hall: { exits: ["vault"], keys: "gold" },\nvault: { locked: ["gold"] },\n',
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

  it.each([
    '{"compilerOptions":{"strict":true}}',
    '{ nodes: { e: 1 }, edges: {} }',
    '[{ "name": "Ada", "age": 3 }]',
    '{ "contributes": { "save": { "keys": "ctrl+s" } } }',
    'export default { plugins: [react()], server: { port: 80 } }',
    readFileSync('package.json', 'utf8'),
    readFileSync('package-lock.json', 'utf8'),
    readFileSync('tsconfig.json', 'utf8'),
  ])('refuses a file that is something else, %#', (text) => {
    expect(() => parseDungeon(text)).toThrow('There are no rooms here');
  });

  it('reads the lines that the first lesson prints, and says that some are missing', () => {
    const [, printed] = /```js\n([^`]+)```/.exec(
      readFileSync('src/content/dungeons/index.mdx', 'utf8'),
    );
    const { rooms, warnings } = parseDungeon(printed);
    expect(rooms.map(({ name }) => name)).toEqual(['porch', 'hall', 'kitchen', 'workshop']);
    expect(warnings[0]).toContain('Line 3: “…” leaves something out');
  });

  it.each([
    `const start = 'vault';\nconst rooms = ${rooms};`,
    `class Game { constructor() { let start = 0; this.rooms = ${rooms}; this.start = 'vault'; } }`,
    `const rooms = ${rooms};\nexport default { start: 'vault', rooms };`,
    `new Game({ start: 'vault', rooms: ${rooms} });`,
    `start: 'vault',\nrooms: ${rooms}`,
  ])('finds the start in %j', (text) => expect(parseDungeon(text).start).toBe('vault'));

  it.each([
    [
      '{ a: { exits: [],\n requires: ["hook"] } }',
      'Line 2: The room “a” has “requires”, which is not read',
    ],
    ['{ a: { exits: [], lock: "gold" } }', '“lock”'],
    ['{ a: { exits: [], needs: "gold" } }', '“needs”'],
    ['{ a: { exits: [], is_locked: true } }', '“is_locked”'],
    ['{ a: { exits: [], key: "gold" } }', '“key”'],
    ['{ a: { exits: [{ to: "a", requiredItem: "hook" }] } }', 'An exit of “a” has “requiredItem”'],
    ['{ a: { exits: { up: { to: "a", locked: "gold" } } } }', 'An exit of “a” has “locked”'],
    ['{ a: { exits: [{ to: "a", blocked: "yes" }] } }', '“blocked” is not read'],
    ['{ a: { exits: [{ ...door, to: "a" }] } }', 'worked out by code'],
    ['{ rooms: { a: {} }, locks: { a: "gold" } }', 'The dungeon has “locks”'],
    [
      '{ a: { keys: "gem", exits: [{ to: "a", needs: ["gem", "gem", "gem"] }] } }',
      '“gem” more than once',
    ],
    ['digraph { a [label="s,t"]\n a -> a [requires=hook] }', 'Line 2: “requires” is not read'],
  ])('warns of the lock that is not read in %s', (text, warning) => {
    expect(parseDungeon(text).warnings).toEqual([expect.stringContaining(warning)]);
    expect(openPlan(text).notes).toEqual(parseDungeon(text).warnings);
  });

  it('is quiet about fields that lock nothing', () => {
    const text =
      '{ a: { exits: [], clock: 1, monkey: 2, keyColour: "red", requires: [], lock: null } }';
    expect(parseDungeon(text).warnings).toEqual([]);
  });

  it('reads names as JSON.parse does, whatever lies unused beside them', async () => {
    const name = fc.string({ unit: 'binary', minLength: 1 });
    await fc.assert(
      fc.property(name, fc.jsonValue(), fc.nat(2), (key, extra, indent) => {
        const text = JSON.stringify({ hall: { extra, keys: [key] } }, null, indent);
        const escaped = text.replace(
          /[^ -~\n]/g,
          (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
        );
        for (const each of [text, escaped]) expect(parseDungeon(each).rooms[0].keys).toEqual([key]);
      }),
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
    [
      '{ a: { exits: ["b"]\n keys: "k" } }',
      'Line 2: This cannot be read as JSON or JavaScript. Expected a comma',
    ],
    ['{ a: { text: say()\n exits: ["b"] } }', 'Line 2'],
    ['{ a: { exits: ["b" "c"] } }', 'Expected a comma'],
    ['{ a: { exits ["b"] } }', 'Expected a colon'],
    ['{ a: { exits: ["b" } }', 'does not match'],
    ['{ a: { exits: [] } },\n b: {}', 'Expected nothing after'],
    [
      '{ a: {\n exits: ["b] } }',
      'Line 2: This cannot be read as JSON or JavaScript. This quotation',
    ],
    ['{ a: { exits: ["b"].concat(more) } }', 'must name a room'],
    ['{ a: { keys: "gold" + n } }', 'must name keys'],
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
    ['digraph { a -> b [dir=both] }', ['a>b', 'b>a']],
    ['digraph { edge [dir=none]; a -> b; b -> c [dir=back] }', ['a>b', 'b>a', 'c>b']],
    ['graph { a -- b [dir=forward] }', ['a>b']],
    ['strict digraph { a -> b; a -> b; b -> a }', ['a>b', 'b>a']],
    ['digraph { subgraph x { a } subgraph x { b } c -> subgraph x {} }', ['c>a', 'c>b']],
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
    expect(checkDotFit(house).problems).toHaveLength(2);
    expect(checkDotFit(tollHouse)).toEqual({ canSave: true, problems: [] });
    expect(checkDotFit(dungeonOf(room('a', ['moon'])))).toEqual({
      canSave: true,
      problems: [expect.stringContaining('“moon”')],
    });
  });

  const piece = fc.oneof(
    fc.constantFrom(...',;、"“”\'\\ \n\r\0{1', '\n```\n', '${', '//', 'rooms', '__proto__'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  );
  const names = fc.uniqueArray(fc.string({ unit: piece, minLength: 1, maxLength: 4 }), {
    minLength: 3,
    maxLength: 3,
  });

  it('keep any name, unless they said beforehand that they cannot', async () => {
    await fc.assert(
      fc.property(names, ([one, other, key]) => {
        const exits = [
          { to: other, direction: key.replaceAll('\r', 'r') },
          { to: one, direction: '0' },
        ];
        const open = dungeonOf(room(one, exits), room(other, [], { goal: true }));
        const locked = dungeonOf(
          room(one, exits, { keys: [key] }),
          room(other, [], { locked: [key] }),
        );
        expect(parseDungeon(writeJson(locked))).toEqual({ ...locked, warnings: [] });
        if (checkDotFit(open).canSave)
          expect(parseDungeon(writeDot(open))).toEqual({ ...open, warnings: [] });
      }),
      { numRuns: 1000 },
    );
  });

  it('and so does the editor’s box for keys', async () => {
    expect(splitKeys(' gold key;jade ,, “key, rusty”, 6" nail, jade')).toEqual([
      'gold key',
      'jade',
      'key, rusty',
      '6" nail',
    ]);
    expect(splitKeys('key, rusty', ['key, rusty'])).toEqual(['key, rusty']);
    await fc.assert(
      fc.property(names, (keys) => {
        const shown = joinKeys(keys).replace(/[\r\n]/g, '');
        expect(splitKeys(shown, keys)).toEqual(keys);
      }),
      { numRuns: 1000 },
    );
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
