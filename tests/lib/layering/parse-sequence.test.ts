import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { parsePair, parseSequence } from '../../../src/lib/layering/read/parse-sequence.ts';

test.each([
  '1 2 1',
  '1,2,1',
  '[1, 2, 1]',
  'bcb',
  'B c B',
  '\uFEFF 1;2\t1 \r\n\r\n',
  '1\n2\n1',
  '１ ２ １',
])('reads %j', (text) => expect(parseSequence(text, 7, 12)).toEqual([1, 2, 1]));

test.each(
  [
    ['1 7', /no pattern “7”.*0 to 6.*a to g/],
    ['121', /space between/],
    ['1\n\n-2', /Line 3.*“-2”/],
    ['1.5', /“1.5”/],
    ['abz', /“abz”/],
    [' ', /at least one/],
    ['1 '.repeat(13), /at most 12/],
    ['a'.repeat(1_000_000), /at most 12/],
  ].map(([text, message]) => ({ text, message })),
)('explains a mistake: $message', ({ text, message }) => {
  expect(() => parseSequence(text, 7, 12)).toThrow(message);
});

test('reads a pair, one a line', () => {
  expect(parsePair('\r\n10 2\r\n\r\nck\r\n', 12, 12)).toEqual([
    [10, 2],
    [2, 10],
  ]);
  expect(() => parsePair('1 2', 7, 12)).toThrow(/two sequences/);
});

test('damaged text gives patterns of the deck or an InputError', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'0129 ,\nabz-[') });
  const texts = fc.oneof(fc.string({ unit: 'binary' }), nearly);
  const property = fc.property(texts, fc.constantFrom(parseSequence, parsePair), (text, parse) => {
    try {
      return parse(text, 7, 12)
        .flat()
        .every((pattern) => Number.isInteger(pattern) && pattern >= 0 && pattern < 7);
    } catch (error) {
      return error instanceof InputError;
    }
  });
  return fc.assert(property, { numRuns: 1000 });
});
