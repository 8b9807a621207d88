import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { inOrder } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { parseShuffle } from '../../../src/lib/tiles/read/parse-shuffle.ts';

it.each([
  'C A B',
  'cab',
  '3, 1, 2',
  '[2, 0, 1]',
  '\uFEFF c;\r\n\r\na\tb ',
  'ＣＡＢ',
  '["C","A","B"]',
])('reads %j', (text) => {
  expect(parseShuffle(text, 12)).toEqual([2, 0, 1]);
});

it.each([
  ['', /at least two/],
  ['A A C', /A is there twice, and piece B is missing/],
  ['A B Z', /A to C, so there is no “Z”/],
  ['1.5 2', /no “1.5”/],
  ['abcdefghijklm', /at most 12/],
])('explains %j', (text, message) => {
  expect(() => parseShuffle(text, 12)).toThrow(message);
});

it('gives a permutation or an InputError for any text', async () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'ABCab0123 ,-.\n'), maxLength: 8 });
  await fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      let shows;
      try {
        shows = parseShuffle(text, 12);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(shows.toSorted((a, b) => a - b)).toEqual(inOrder(shows.length));
    }),
    { numRuns: 2000 },
  );
});
