import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from '../../src/lib/highlight.ts';

const coloured = (source, language) =>
  highlight(source, language).map((line) =>
    line.filter(({ kind }) => kind).map(({ kind, text }) => `${kind} ${text}`),
  );

test('JavaScript gets its colours', () => {
  expect(
    coloured("for (const x2 of a.of) f('// if', 1.5); // if\n/* a\nb */ return null", 'javascript'),
  ).toEqual([
    [
      'keyword for',
      'keyword const',
      'keyword of',
      "literal '// if'",
      'literal 1.5',
      'comment // if',
    ],
    ['comment /* a'],
    ['comment b */', 'keyword return', 'literal null'],
  ]);
});

test('Python gets its colours, and an unfinished string ends with its line', () => {
  expect(
    coloured('def f():  # x\n  """a\n  if"""\n  s = "oops\n  return éif // 2', 'python'),
  ).toEqual([
    ['keyword def', 'comment # x'],
    ['literal """a'],
    ['literal   if"""'],
    ['literal "oops'],
    ['keyword return', 'literal 2'],
  ]);
});

test.each(['javascript', 'python', undefined])(
  'any text keeps its lines in %s',
  async (language) => {
    const piece = fc.constantFrom(...'"\'`\\#/* \n\t.1é😀', '"""', 'if', '\r\n');
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const source = pieces.join('');
        const lines = highlight(`${source}\n`, language).map((line) =>
          line.map(({ text }) => text).join(''),
        );
        expect(lines).toEqual(source.split(/\r?\n/));
      }),
    );
  },
);
