import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/lib/random.ts';
import { cleanText, decodeText } from '../../src/lib/text.ts';
import { packToken, unpackToken } from '../../src/lib/token.ts';
import { damaged, expectResultOrInputError } from '../support/damage.ts';

describe('randomness', () => {
  test('a seed gives the same numbers in every release', () => {
    const random = createRandom(1);
    expect([random.int(0, 999), random.seed(), random.shuffled([1, 2, 3, 4, 5])])
      .toMatchInlineSnapshot(`
      [
        373,
        1398998763,
        [
          2,
          4,
          1,
          3,
          5,
        ],
      ]
    `);
  });

  test('neighbouring seeds shuffle evenly', () => {
    const counts = {};
    for (let seed = 0; seed < 6000; seed++) {
      const order = createRandom(seed).shuffled(['a', 'b', 'c']).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.values(counts).filter((each) => Math.abs(each - 1000) < 100)).toHaveLength(6);
  });
});

describe('text', () => {
  const text = 'café – €5';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('caf\xe9 \x96 \x805', 'latin1')],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(text));

  test('takes any line ends', () => expect(cleanText('\uFEFFa\r\nb\rc\n')).toBe('a\nb\nc\n'));
  test('names a file that is not text', () =>
    expect(() => decodeText(Uint8Array.of(137, 80, 0))).toThrow(/not a text file/));
  test.each([
    ['PK\0', 'sheet.numbers'],
    ['PK\0xl/workbook.xml', ''],
    ['PK\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet', ''],
    ['\0W\0o\0r\0k\0b\0o\0o\0k', ''],
  ])('tells a spreadsheet to be saved as CSV: %j', (content, name) =>
    expect(() => decodeText(Buffer.from(content), name)).toThrow('Save it as CSV'),
  );
});

describe('tokens', () => {
  test('refuses one that would fill the memory, but not brackets inside text', () => {
    expect(() => unpackToken(packToken(Array(1_000_000).fill([])), 'It')).toThrow('1,000,000');
    expect(unpackToken(packToken('"['.repeat(1_000_001)), 'It')).toHaveLength(2_000_002);
  });

  test('carry any JSON, in characters that a link keeps', async () => {
    await fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), (value) => {
        const token = packToken(value);
        expect(token).toMatch(/^[\w.-]+[a-z0-9]$/);
        expect(JSON.stringify(unpackToken(`${token}).`, 'It'))).toBe(JSON.stringify(value));
      }),
    );
  });

  const token = packToken({ input: [1, 2, 3], step: 4 });
  test('say so when cut short anywhere', () => {
    for (let length = 0; length < token.length; length++) {
      expect(() => unpackToken(token.slice(0, length), 'This link')).toThrow(/cut short/);
    }
  });
  test('survive damage', () =>
    expectResultOrInputError(damaged(token), (text) => unpackToken(text, 'It')));
});
