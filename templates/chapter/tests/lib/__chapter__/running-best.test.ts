import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { highest } from '../../../src/lib/__chapter__/index.ts';
import { parsePeaks } from '../../../src/lib/__chapter__/read/parse-peaks.ts';

test('the running best agrees with a method that is surely right', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(99)), (peaks) => {
      expect(highest(peaks)).toBe(Math.max(0, ...peaks));
    }),
  );
});

test('heights are read as people type them, and a wrong one is named', () => {
  expect(parsePeaks(' 3, 14;15\r\n')).toEqual([3, 14, 15]);
  expect(() => parsePeaks('3 tall')).toThrow('“tall” is not a whole number');
});
