import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { writeDot } from '../../../src/lib/dungeons/read/write-dot.ts';
import { parseDungeon } from '../../../src/lib/index.ts';

const hasGraphviz = !spawnSync('gvpr', ['-V']).error;
if (!hasGraphviz) console.warn('Skipped the comparison with Graphviz, which is not installed.');

const LIST_EVERYTHING = `
  BEG_G { printf("graph|%d\\n", $G.directed); }
  N { printf("node|%s|%s\\n", $.name, aget($, "label")); }
  E { printf("edge|%s|%s|%s|%s\\n", $.tail.name, $.head.name, aget($, "label"), aget($, "dir")); }`;

const items = (label) => label.split(',').filter((tag) => /^(K|I|S\d)$/.test(tag));

/** Each graph's rooms in order, and its exits sorted, as Graphviz's own parser sees them. */
function byGraphviz(texts) {
  const { stdout, stderr } = spawnSync('gvpr', ['-q', LIST_EVERYTHING], {
    input: texts.join('\n'),
    encoding: 'utf8',
  });
  expect(stderr).not.toMatch(/error/i);
  const graphs = [];
  let usual;
  for (const [kind, ...cells] of stdout.split('\n').map((line) => line.split('|'))) {
    if (kind === 'graph') {
      graphs.push({ rooms: [], exits: [] });
      usual = cells[0] === '1' ? 'forward' : 'none';
    } else if (kind === 'node') graphs.at(-1).rooms.push(`${cells[0]} ${items(cells[1])}`);
    else if (kind === 'edge') {
      const [tail, head, label, dir] = cells;
      if ((dir || usual) !== 'back') graphs.at(-1).exits.push(`${tail}>${head} ${items(label)}`);
      if ((dir || usual) !== 'forward') graphs.at(-1).exits.push(`${head}>${tail} ${items(label)}`);
    }
  }
  return graphs.map(({ rooms, exits }) => ({ rooms, exits: exits.sort() }));
}

function byReader(text) {
  const { rooms } = parseDungeon(text);
  return {
    rooms: rooms.map(({ name, keys }) => `${name} ${keys}`),
    exits: rooms
      .flatMap(({ name, exits }) => exits.map(({ to, needs = [] }) => `${name}>${to} ${needs}`))
      .sort(),
  };
}

function expectAgreement(texts) {
  const expected = byGraphviz(texts);
  expect(expected).toHaveLength(texts.length);
  texts.forEach((text, index) => expect(byReader(text), text).toEqual(expected[index]));
}

const label = fc.constantFrom('', 'label=K', 'label="I,S1"', 'label=""');
const dir = fc.constantFrom('', '', 'dir=both', 'dir=back', 'dir=none', 'dir="forward"');
const node = fc.constantFrom('a', 'b', '"a"', 'c:n', 'd', '-1.5', '"e" + "f"', 'g, b');
const edgeAttributes = fc.tuple(label, dir).map((parts) => `[${parts.join(' ')}]`);
const { body } = fc.letrec((tie) => ({
  body: fc.array(tie('statement'), { maxLength: 5 }).map((lines) => `{ ${lines.join('; ')} }`),
  subgraph: fc
    .tuple(fc.constantFrom('', 'subgraph', 'subgraph x', 'subgraph x', 'subgraph y'), tie('body'))
    .map((parts) => parts.join(' ')),
  end: fc.oneof({ maxDepth: 2 }, { weight: 2, arbitrary: node }, tie('subgraph')),
  statement: fc.oneof(
    fc.constantFrom('rankdir=LR', 'a [label=K]', 'd [label=I]'),
    tie('end'),
    label.map((text) => `node [${text}]`),
    edgeAttributes.map((text) => `edge ${text}`),
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.array(tie('end'), { minLength: 2, maxLength: 3 }), edgeAttributes)
        .map(([ends, attributes]) => `${ends.join(' -> ')} ${attributes}`),
    },
  ),
}));
const graph = fc
  .tuple(fc.constantFrom('digraph', 'graph', 'strict digraph', 'strict graph'), body)
  .map(([kind, text]) => `${kind} ${text.replace('{', '{ first;')}`)
  .map((text) => (text.includes('digraph') ? text : text.replaceAll('->', '--')));

describe.skipIf(!hasGraphviz)('the DOT reader agrees with Graphviz', () => {
  it('on graphs written by hand', () => {
    expectAgreement([
      'digraph { b -> a [dir=both] }',
      'strict digraph { a -> b [label=K]; a -> b; edge [label=I]; a -> b; a -> a; a -> a }',
      'strict graph { a -- b [label=K]; b -- a [label=I] }',
      'digraph { subgraph x { a } subgraph x { b } c -> subgraph x {} }',
      'digraph { subgraph x { node [label=K] } subgraph x { a } { subgraph x { b } } }',
      'digraph { a -> b [key=1]; a -> b [key=1 label=K]; a -> b [key=2] }',
      'digraph { { a b } [label=K] }',
      'DiGraph "a b" { /* c */ "x \\"y\\"" -> 図書館:p:n // d\n "long \\\nname" }',
      readFileSync('tests/samples/dungeons/toll-house.dot', 'utf8'),
      writeDot(tollHouse),
    ]);
  });

  it('on generated graphs', async () => {
    expectAgreement(await fc.sample(graph, { numRuns: 600, seed: 1 }));
  });
});
