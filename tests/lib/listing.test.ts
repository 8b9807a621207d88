import { expect, test } from 'vitest';
import { defineListing } from '../../src/lib/listing.ts';

const files = {
  pseudocode: 'for each item\n  double it  @double\nanswer  @done @empty\n',
  javascript: [
    "import { twice } from './twice.js';\n\nexport function f(items) {\n  // Mail a@b\n  const all = items.map(twice); // @double\n  return all; // @done @empty\n}\n",
    'export function twice(n) {\n  return 2 * n; // @other\n}\n',
  ],
  python: [
    'import math\n\nfrom .twice import twice\n\n\ndef f(items):\n    both = map(twice, items)  # @double\n    return both  # @done @empty\n',
    '@cache\ndef twice(n):\n    return 2 * n  # @other\n',
  ],
};

test('a listing is one clean file in each notation, and each label knows its line', () => {
  const { sources, lines } = defineListing('f', files);
  expect(sources).toEqual({
    pseudocode: 'for each item\n  double it\nanswer\n',
    javascript:
      'function f(items) {\n  // Mail a@b\n  const all = items.map(twice);\n  return all;\n}\n\nfunction twice(n) {\n  return 2 * n;\n}\n',
    python:
      'import math\n\n\ndef f(items):\n    both = map(twice, items)\n    return both\n\n\n@cache\ndef twice(n):\n    return 2 * n\n',
  });
  expect(lines).toEqual({
    pseudocode: { double: 2, done: 3, empty: 3 },
    javascript: { double: 3, done: 4, empty: 4 },
    python: { double: 5, done: 6, empty: 6 },
  });
});

test.each(['pseudocode', 'javascript', 'python'])(
  'the %s may not lack or repeat a label',
  (notation) => {
    const edited = (before, after) => {
      const text = [files[notation]].flat()[0].replace(before, after);
      return { ...files, [notation]: notation === 'pseudocode' ? text : [text] };
    };
    expect(() => defineListing('f', edited(' @empty', ''))).toThrow(
      `The ${notation} of f has no label @empty.`,
    );
    expect(() => defineListing('f', edited('@double', '@done'))).toThrow(/Two lines .* @done/);
  },
);
